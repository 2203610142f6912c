asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content  = var.text
      }

      provider "local" {
      }

      variable "text" {
        default = "example1" # assumed: placeholder for var.text
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [id]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
    values:
    - {attribute: id, address: local_file.it, text: 2989ab24b9e79f729d27649f39b4109a30226b1a}
  - action: plan
    exit_status: 0
    planned: [local_file]
    values:
    - {attribute: id, address: local_file.it, text: 2989ab24b9e79f729d27649f39b4109a30226b1a}
