asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "dead_letters" {
        for_each = { assumed = "one" } # assumed: one instance

        name = local.assumed_each_value_dead_letter_name # assumed: refers to a placeholder
      }

      provider "aws" {
      }

      locals {
        assumed_each_value_dead_letter_name = "example1" # assumed: placeholder for each.value.dead_letter_name
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.7.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue]
