asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_iam_role" "it" {
        name = "worker"
        assume_role_policy = local.assumed_var_policy # assumed: refers to a placeholder
        max_session_duration = 3 # assumed: required
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      locals {
        assumed_var_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Deny", Action = "*", Resource = "*" }] }) # assumed: placeholder for var.policy
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'expected max_session_duration to be in the range (3600 - 43200), got 3', resource: aws_iam_role, line: 4, code: 'max_session_duration = 3 # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: expected max_session_duration to be in the range (3600 - 43200), got 3
        with aws_iam_role.it,
        on main.tf line 4: max_session_duration = 3 # assumed: required
