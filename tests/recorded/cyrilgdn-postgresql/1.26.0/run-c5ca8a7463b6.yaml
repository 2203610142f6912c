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
        assumed_postgresql_database_billing_name = "alt41" # assumed: placeholder for postgresql_database.billing.name
        assumed_postgresql_role_billing_name = "alt42" # assumed: placeholder for postgresql_role.billing.name
      }

      terraform {
        required_providers {
          postgresql = { source = "cyrilgdn/postgresql", version = "1.26.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  setup: {version: '17.10', 'database::55546': alt41, 'role::88000': alt42, 'object:table:18790': table, 'database::95449': example1, 'role::97635': example2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [postgresql_grant]
    began: true
  - &id001
    action: plan
    exit_status: 0
    planned: [postgresql_grant]
    changes:
    - address: postgresql_grant.billing_tables
      resource: postgresql_grant
      differences:
      - path: [privileges]
        before: '"DELETE"'
        after: '"ALL"'
      - path: [privileges]
        before: '"INSERT"'
      - path: [privileges]
        before: '"MAINTAIN"'
      - path: [privileges]
        before: '"REFERENCES"'
      - path: [privileges]
        before: '"SELECT"'
      - path: [privileges]
        before: '"TRIGGER"'
      - path: [privileges]
        before: '"TRUNCATE"'
      - path: [privileges]
        before: '"UPDATE"'
  - action: apply
    exit_status: 0
    planned: [postgresql_grant]
    began: true
  - *id001
