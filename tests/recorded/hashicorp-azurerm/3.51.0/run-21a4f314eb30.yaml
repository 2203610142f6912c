asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_linux_web_app" "portal" {
        name                = "sample-portal"
        location            = "northeurope"
        resource_group_name = "sample-rg"
        identity {
          type = "SystemAssigned"
        }
         site_config {
          auto_heal_enabled = true
          auto_heal_setting {
            action {
              action_type = "Recycle"
            }
          }
        }
        service_plan_id = azurerm_service_plan.assumed_azurerm_linux_web_app_portal_service_plan_id_1.id # assumed: it must exist # assumed: required
      }

      resource "azurerm_service_plan" "assumed_azurerm_linux_web_app_portal_service_plan_id_1" { # assumed: an apply needs it
        os_type = "Linux"
        sku_name = "P1v2"
        location = "westeurope" # assumed: required
        name = "example3" # assumed: required
        resource_group_name = "example4" # assumed: required
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.51.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: azurerm_linux_web_app, line: 1, code: 'resource "azurerm_linux_web_app" "portal" {'}
    panic:
      message: 'runtime error: index out of range [0] with length 0'
      frames: [github.com/hashicorp/terraform-provider-azurerm/internal/services/appservice/helpers.expandAutoHealSettingsLinux, github.com/hashicorp/terraform-provider-azurerm/internal/services/appservice/helpers.ExpandSiteConfigLinux, github.com/hashicorp/terraform-provider-azurerm/internal/services/appservice.LinuxWebAppResource.Create.func1, github.com/hashicorp/terraform-provider-azurerm/internal/sdk.(*ResourceWrapper).Resource.func2, github.com/hashicorp/terraform-provider-azurerm/internal/sdk.diagnosticsWrapper.func1, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: linux_web_app_schema.go:971
    planned: [azurerm_service_plan, azurerm_linux_web_app]
    log: |2-

      Error: The terraform-provider-azurerm_v3.51.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls:
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3?api-version=2021-03-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3?api-version=2021-03-01
        {"location":"westeurope","properties":{"hyperV":false,"perSiteScaling":false,"reserved":true,"zoneRedundant":false},"sku":{"name":"P1v2"},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "westeurope", "properties": {"hyperV": false, "perSiteScaling": false, "reserved": true, "zoneRedundant": false, "status": "Ready", "subscription": "", "maximumNumberOfWorkers": 0, "numberOfWorkers": 0, "geoRegion": "", "numberOfSites": 0, "resourceGroup": "", "provisioningState": "Succeeded"}, "sku": {"name": "P1v2"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3", "name": "example3", "type": "Microsoft.Web/serverfarms"}
    - name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/sample-rg/providers/Microsoft.Web/sites/sample-portal?api-version=2021-03-01
      status: 404
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/sample-rg/providers/Microsoft.Web/sites/sample-portal?api-version=2021-03-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": "ResourceNotFound", "message": "The resource /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/sample-rg/providers/Microsoft.Web/sites/sample-portal was not found."}}
    - name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3?api-version=2021-03-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3?api-version=2021-03-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "westeurope", "properties": {"hyperV": false, "perSiteScaling": false, "reserved": true, "zoneRedundant": false, "status": "Ready", "subscription": "", "maximumNumberOfWorkers": 0, "numberOfWorkers": 0, "geoRegion": "", "numberOfSites": 0, "resourceGroup": "", "provisioningState": "Succeeded"}, "sku": {"name": "P1v2"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Web/serverfarms/example3", "name": "example3", "type": "Microsoft.Web/serverfarms"}
    - name: POST /subscriptions/00000000-0000-0000-0000-000000000001/providers/Microsoft.Web/checknameavailability?api-version=2021-03-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/providers/Microsoft.Web/checknameavailability?api-version=2021-03-01
        {"name":"sample-portal","type":"Microsoft.Web/sites"}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"nameAvailable": true, "message": "ZWNobw=="}
    began: true
