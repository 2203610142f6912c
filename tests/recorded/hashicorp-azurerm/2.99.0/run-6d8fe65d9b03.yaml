asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_monitor_aad_diagnostic_setting" "tenant" {
        name = "tenant-logs"
        storage_account_id = "/subscriptions/<redacted>/resourceGroups/<redacted>/providers/Microsoft.Storage/storageAccounts/<redacted>"

        log {
          category = "AuditLogs"
          enabled  = true
          retention_policy {}
        }
        log {
          category = "SignInLogs"
          enabled  = true
          retention_policy {}
        }
        log {
          category = "RiskyUsers"
          enabled  = true
          retention_policy {}
        }
        log {
          category = "NetworkAccessTrafficLogs"
          enabled  = true
          retention_policy {}
        }
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "2.99.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected log.1.category to be one of [AuditLogs SignInLogs ADFSSignInLogs ManagedIdentitySignInLogs NonInteractiveUserSignInLogs ProvisioningLogs ServicePrincipalSignInLogs RiskyUsers UserRiskEvents], got NetworkAccessTrafficLogs', resource: azurerm_monitor_aad_diagnostic_setting, line: 1, code: 'resource "azurerm_monitor_aad_diagnostic_setting" "tenant" {'}
    log: |-
      Error: expected log.1.category to be one of [AuditLogs SignInLogs ADFSSignInLogs ManagedIdentitySignInLogs NonInteractiveUserSignInLogs ProvisioningLogs ServicePrincipalSignInLogs RiskyUsers UserRiskEvents], got NetworkAccessTrafficLogs
        with azurerm_monitor_aad_diagnostic_setting.tenant,
        on main.tf line 1: resource "azurerm_monitor_aad_diagnostic_setting" "tenant" {
run 2: *id001
