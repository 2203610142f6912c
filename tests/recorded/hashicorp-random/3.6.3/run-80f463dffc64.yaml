asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "env" {
        length = 2
        prefix = ""
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to random_pet.env, provider "provider[\"registry.terraform.io/hashicorp/random\"]" produced an unexpected new value: .prefix: was cty.StringVal(""), but now null.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: random_pet
    planned: [random_pet]
    log: |-
      random_pet.env: Creating...
      random_pet.env: Creation errored after 0s
      Error: Provider produced inconsistent result after apply
      When applying changes to random_pet.env, provider "provider[\"registry.terraform.io/hashicorp/random\"]" produced an unexpected new value: .prefix: was cty.StringVal(""), but now null.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    began: true
