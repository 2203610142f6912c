asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "a" {
        filename = "."
        content_base64 = "PG1hc2tlZCBlbmNvZGVkIHNlY3JldD4="
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file]
