asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "postgresql_grant" "billing_tables" {
        database    = local.assumed_postgresql_database_billing_name # assumed: refers to a placeholder
        schema      = "public"
        role        = local.assumed_postgresql_role_billing_name # assumed: refers to a placeholder
        object_type = "table"
        privileges  = ["ALL"]
      }

      provider "postgresql" {
      }

      locals {
        assumed_postgresql_database_billing_name = "example1" # assumed: placeholder for postgresql_database.billing.name
        assumed_postgresql_role_billing_name = "example2" # assumed: placeholder for postgresql_role.billing.name
      }

      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql", version = "1.26.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [postgresql_grant]
