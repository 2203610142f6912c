asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_kv_secret_v2" "ledger" {
        mount                = local.assumed_vault_mount_apps_path # assumed: refers to a placeholder
        name                 = "ledger"
        cas                  = 1
        data_json_wo         = jsonencode({ pin = "0000" })
        data_json_wo_version = 2

        custom_metadata {
          cas_required = true
        }
      }

      provider "vault" {
      }

      locals {
        assumed_vault_mount_apps_path = "example1" # assumed: placeholder for vault_mount.apps.path
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "5.8.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [vault_kv_secret_v2]
