asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_gamelift_alias" "it" {
        name = "example1" # assumed: required
        routing_strategy { # assumed: required
          type = "example2" # assumed: required
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'expected routing_strategy.0.type to be one of [SIMPLE TERMINAL], got example2', resource: aws_gamelift_alias, line: 4, code: 'type = "example2" # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: expected routing_strategy.0.type to be one of [SIMPLE TERMINAL], got example2
        with aws_gamelift_alias.it,
        on main.tf line 4: type = "example2" # assumed: required
