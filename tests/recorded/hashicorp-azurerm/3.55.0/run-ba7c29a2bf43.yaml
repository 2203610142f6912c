asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azurerm_kubernetes_cluster" "shared" {
        name                = "my-cluster"
        resource_group_name = "my-rg"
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
    - summary: |-
        retrieving Managed Cluster (Subscription: "22222222-2222-2222-2222-222222222222"
        Resource Group Name: "my-rg"
        Managed Cluster Name: "my-cluster"): managedclusters.ManagedClustersClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"
      resource: data.azurerm_kubernetes_cluster
      line: 1
      code: data "azurerm_kubernetes_cluster" "shared" {
    planned: [data.azurerm_kubernetes_cluster]
    log: |-
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: retrieving Managed Cluster (Subscription: "22222222-2222-2222-2222-222222222222"
      Resource Group Name: "my-rg"
      Managed Cluster Name: "my-cluster"): managedclusters.ManagedClustersClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"
        with data.azurerm_kubernetes_cluster.shared,
        on main.tf line 1: data "azurerm_kubernetes_cluster" "shared" {
    calls:
    - name: GET /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/my-rg/providers/Microsoft.ContainerService/managedClusters/my-cluster
      status: 400
      request: |
        GET https://127.0.0.1:8443/subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/my-rg/providers/Microsoft.ContainerService/managedClusters/my-cluster?api-version=2023-02-02-preview
      answer: ''
      line: 1021
      flaw: unanswered
      mismatches:
      - {field: /resourceGroups, sent: my-rg, logged: rg-platform}
      - {field: /managedClusters, sent: my-cluster, logged: aks-shared-weu}
  refused_calls: [GET /subscriptions/22222222-2222-2222-2222-222222222222/resourceGroups/my-rg/providers/Microsoft.ContainerService/managedClusters/my-cluster]
