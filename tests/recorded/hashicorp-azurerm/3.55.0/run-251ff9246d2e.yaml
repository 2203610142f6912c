asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azurerm_kubernetes_cluster" "shared" {
        name                = "aks-shared-weu" # assumed: from the debug log
        resource_group_name = "rg-platform" # assumed: from the debug log
      }

      provider "azurerm" {
        subscription_id = "22222222-2222-2222-2222-222222222222" # assumed: from the debug log
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.55.0" }
        }
      }
  steps:
  - {action: plan}
  replayed: true
  log: c5cbe3b97133
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Request cancelled, detail: The plugin.(*GRPCProvider).ReadDataSource request was cancelled., resource: data.azurerm_kubernetes_cluster, line: 1, code: 'data "azurerm_kubernetes_cluster" "shared" {'}
    panic: &id001
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/hashicorp/terraform-provider-azurerm/internal/services/containers.flattenKubernetesClusterDataSourceStorageProfile, github.com/hashicorp/terraform-provider-azurerm/internal/services/containers.dataSourceKubernetesClusterRead, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).read, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).ReadDataApply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ReadDataSource, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ReadDataSource, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ReadDataSource_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: kubernetes_cluster_data_source.go:900
    planned: [data.azurerm_kubernetes_cluster]
    log: |2-

      Error: The terraform-provider-azurerm_v3.55.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: &id002
    - name: GET /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-platform/providers/Microsoft.ContainerService/managedClusters/aks-shared-weu
      status: 200
      request: |
        GET https://127.0.0.1:8443/subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-platform/providers/Microsoft.ContainerService/managedClusters/aks-shared-weu?api-version=2023-02-02-preview
      answer: '{"id": "/subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-platform/providers/Microsoft.ContainerService/managedClusters/aks-shared-weu", "location": "westeurope", "name": "aks-shared-weu", "type": "Microsoft.ContainerService/ManagedClusters", "properties": {"provisioningState": "Succeeded", "powerState": {"code": "Running"}, "kubernetesVersion": "1.25.6", "dnsPrefix": "shared", "fqdn": "shared-0a1b2c3d.hcp.westeurope.azmk8s.io", "agentPoolProfiles": [{"name": "system", "count": 3, "vmSize": "Standard_D4s_v3", "osDiskSizeGB": 128, "maxPods": 110, "type": "VirtualMachineScaleSets", "mode": "System", "osType": "Linux"}], "servicePrincipalProfile": {"clientId": "msi"}, "nodeResourceGroup": "MC_rg-platform_aks-shared-weu_westeurope", "enableRBAC": true, "networkProfile": {"networkPlugin": "kubenet", "loadBalancerSku": "Standard", "podCidr": "10.244.0.0/16", "serviceCidr": "10.0.0.0/16", "dnsServiceIP": "10.0.0.10"}, "securityProfile": {}, "storageProfile": {"diskCSIDriver": {"enabled": true}, "fileCSIDriver": {"enabled": true}, "snapshotController": {"enabled": true}}, "oidcIssuerProfile": {"enabled": false}}, "sku": {"name": "Base", "tier": "Free"}}'
      line: 1021
    - name: POST /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-platform/providers/Microsoft.ContainerService/managedClusters/aks-shared-weu/listClusterUserCredential
      status: 200
      request: |
        POST https://127.0.0.1:8443/subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/rg-platform/providers/Microsoft.ContainerService/managedClusters/aks-shared-weu/listClusterUserCredential?api-version=2023-02-02-preview
      answer: '{"kubeconfigs": []}'
      line: 1034
run 2:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ReadDataSource call. The plugin logs may contain more details.', resource: data.azurerm_kubernetes_cluster, line: 1, code: 'data "azurerm_kubernetes_cluster" "shared" {'}
    panic: *id001
    planned: [data.azurerm_kubernetes_cluster]
    log: |2-

      Error: The terraform-provider-azurerm_v3.55.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: *id002
