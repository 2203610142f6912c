asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "image" {
        default = "v41"
      }

      variable "image_label" {
        default = "v41"
      }

      resource "random_id" "node" {
        byte_length = 4
        keepers = {
          image = var.image
        }
      }

      output "title" {
        value = "${var.image_label}-${random_id.node.hex}"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_id]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_id]
