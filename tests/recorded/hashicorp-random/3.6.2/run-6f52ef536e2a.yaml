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
          image = "v41"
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
    step2: |
      variable "image" {
        default = "v41"
      }

      variable "image_label" {
        default = "v41"
      }

      resource "random_id" "node" {
        byte_length = 4
        keepers = {
          image = "v42"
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
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_id]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_id]
  - action: plan
    exit_status: 0
    planned: [random_id]
    changes:
    - address: random_id.node
      resource: random_id
      action: replace
      differences:
      - path: [b64_std]
        before: '"A9xKsw=="'
        after: (known after apply)
      - path: [b64_url]
        before: '"A9xKsw"'
        after: (known after apply)
      - path: [dec]
        before: '"64768691"'
        after: (known after apply)
      - path: [hex]
        before: '"03dc4ab3"'
        after: (known after apply)
      - path: [id]
        before: '"A9xKsw"'
        after: (known after apply)
      - path: [keepers, image]
        before: '"v41"'
        after: '"v42"'
      forced_by:
      - [keepers]
