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
        service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Web/serverfarms/example1" # assumed: required
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.51.0" }
        }
      }
  steps:
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [azurerm_linux_web_app]
    invented:
    - [azurerm_linux_web_app, identity, principal_id]
    - [azurerm_linux_web_app, identity, tenant_id]
    - [azurerm_linux_web_app, site_config, auto_heal_setting, action, minimum_process_execution_time]
    - [azurerm_linux_web_app, site_config, application_stack]
    - [azurerm_linux_web_app, site_config, default_documents]
    - [azurerm_linux_web_app, site_config, detailed_error_logging_enabled]
    - [azurerm_linux_web_app, site_config, health_check_eviction_time_in_min]
    - [azurerm_linux_web_app, site_config, linux_fx_version]
    - [azurerm_linux_web_app, site_config, remote_debugging_version]
    - [azurerm_linux_web_app, site_config, scm_type]
    - [azurerm_linux_web_app, site_config, worker_count]
    - [azurerm_linux_web_app, custom_domain_verification_id]
    - [azurerm_linux_web_app, default_hostname]
    - [azurerm_linux_web_app, id]
    - [azurerm_linux_web_app, key_vault_reference_identity_id]
    - [azurerm_linux_web_app, kind]
    - [azurerm_linux_web_app, outbound_ip_address_list]
    - [azurerm_linux_web_app, outbound_ip_addresses]
    - [azurerm_linux_web_app, possible_outbound_ip_address_list]
    - [azurerm_linux_web_app, possible_outbound_ip_addresses]
    - [azurerm_linux_web_app, site_credential]
    - [azurerm_linux_web_app, zip_deploy_file]
  - {action: plan, exit_status: 0}
