asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_automation_account" "jobs" {
        name                = "nightly-jobs"
        location            = "northeurope"
        resource_group_name = "ops"
        sku_name            = "Basic"
        local_authentication_enabled = false # assumed: the edit
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
    step2: |
      resource "azurerm_automation_account" "jobs" {
        name                = "nightly-jobs"
        location            = "northeurope"
        resource_group_name = "ops"
        sku_name            = "Basic"
        local_authentication_enabled = true
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
  emulated: true
run 1: &id006
  steps:
  - action: apply
    exit_status: 0
    planned: [azurerm_automation_account]
    calls:
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
        {"location":"northeurope","properties":{"disableLocalAuth":true,"encryption":{"keySource":"Microsoft.Automation"},"publicNetworkAccess":true,"sku":{"name":"Basic"}},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "northeurope", "properties": {"disableLocalAuth": true, "encryption": {"keySource": "Microsoft.Automation"}, "publicNetworkAccess": true, "sku": {"name": "Basic"}, "creationTime": "2020-02-02T02:02:02Z", "lastModifiedTime": "2020-02-02T02:02:02Z", "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs", "name": "nightly-jobs", "type": "Microsoft.Automation/automationAccounts"}
    - &id001
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22

        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "northeurope", "properties": {"disableLocalAuth": true, "encryption": {"keySource": "Microsoft.Automation"}, "publicNetworkAccess": true, "sku": {"name": "Basic"}, "creationTime": "2020-02-02T02:02:02Z", "lastModifiedTime": "2020-02-02T02:02:02Z", "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs", "name": "nightly-jobs", "type": "Microsoft.Automation/automationAccounts"}
    - &id002
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs/agentRegistrationInformation?api-version=2020-01-13-preview
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs/agentRegistrationInformation?api-version=2020-01-13-preview

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs/agentRegistrationInformation", "name": "agentRegistrationInformation", "type": "Microsoft.Automation/automationAccounts/agentRegistrationInformation", "properties": {"provisioningState": "Succeeded"}}
    began: true
  - action: plan
    exit_status: 0
    planned: [azurerm_automation_account]
    calls:
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [azurerm_automation_account]
    changes:
    - address: azurerm_automation_account.jobs
      resource: azurerm_automation_account
      differences:
      - path: [tags]
        after: '{}'
    calls: &id004
    - name: PATCH /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
        {"identity":{"type":"None","userAssignedIdentities":null},"location":"northeurope","properties":{"encryption":{"keySource":"Microsoft.Automation"},"publicNetworkAccess":true,"sku":{"name":"Basic"}},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "northeurope", "properties": {"disableLocalAuth": true, "encryption": {"keySource": "Microsoft.Automation"}, "publicNetworkAccess": true, "sku": {"name": "Basic"}, "creationTime": "2020-02-02T02:02:02Z", "lastModifiedTime": "2020-02-02T02:02:02Z", "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs", "name": "nightly-jobs", "type": "Microsoft.Automation/automationAccounts", "identity": {"type": "None"}}
    - &id003
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs?api-version=2021-06-22

        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "northeurope", "properties": {"disableLocalAuth": true, "encryption": {"keySource": "Microsoft.Automation"}, "publicNetworkAccess": true, "sku": {"name": "Basic"}, "creationTime": "2020-02-02T02:02:02Z", "lastModifiedTime": "2020-02-02T02:02:02Z", "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/ops/providers/Microsoft.Automation/automationAccounts/nightly-jobs", "name": "nightly-jobs", "type": "Microsoft.Automation/automationAccounts", "identity": {"type": "None"}}
    - *id002
    began: true
  - &id005
    action: plan
    exit_status: 0
    planned: [azurerm_automation_account]
    changes:
    - address: azurerm_automation_account.jobs
      resource: azurerm_automation_account
      differences:
      - path: [local_authentication_enabled]
        before: 'false'
        after: 'true'
    calls:
    - *id003
    - *id002
  - action: apply
    exit_status: 0
    planned: [azurerm_automation_account]
    calls: *id004
    began: true
  - *id005
run 2: *id006
