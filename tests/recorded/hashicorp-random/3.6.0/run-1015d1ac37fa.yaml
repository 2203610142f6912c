asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 9
        max = 5
        seed = "a"
      }

      resource "random_pet" "it" {
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_pet, random_integer]
