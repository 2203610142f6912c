asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        owners = [var.owner, "00000000-0000-0000-0000-000000000002"] # assumed: one more
      }

      provider "azuread" {
      }

      variable "owner" {
        default = "00000000-0000-0000-0000-000000000001" # assumed: placeholder for var.owner
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
    step2: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        owners = [var.owner]
      }

      provider "azuread" {
      }

      variable "owner" {
        default = "00000000-0000-0000-0000-000000000001" # assumed: placeholder for var.owner
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [azuread_group]
    invented:
    - [azuread_group, auto_subscribe_new_members]
    - [azuread_group, external_senders_allowed]
    - [azuread_group, hide_from_address_lists]
    - [azuread_group, hide_from_outlook_clients]
    - [azuread_group, id]
    - [azuread_group, mail]
    - [azuread_group, mail_nickname]
    - [azuread_group, members]
    - [azuread_group, object_id]
    - [azuread_group, onpremises_domain_name]
    - [azuread_group, onpremises_netbios_name]
    - [azuread_group, onpremises_sam_account_name]
    - [azuread_group, onpremises_security_identifier]
    - [azuread_group, onpremises_sync_enabled]
    - [azuread_group, preferred_language]
    - [azuread_group, proxy_addresses]
    - [azuread_group, visibility]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_group]
    changes:
    - address: azuread_group.g
      resource: azuread_group
      differences:
      - path: [owners]
        before: '"00000000-0000-0000-0000-000000000002"'
