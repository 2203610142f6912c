asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        display_name = "g" # assumed: the edit # assumed: required
        mail_enabled = false # assumed: required

      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.31.0" }
        }
      }
    step2: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        display_name = "g" # assumed: the edit # assumed: required
        mail_enabled = false # assumed: required

      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup, release: 2.31.0}
  - {action: plan, role: control, release: 2.31.0}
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
    - [azuread_group, owners]
    - [azuread_group, preferred_language]
    - [azuread_group, proxy_addresses]
    - [azuread_group, visibility]
  - {action: plan, exit_status: 0}
  - {action: plan, exit_status: 0}
