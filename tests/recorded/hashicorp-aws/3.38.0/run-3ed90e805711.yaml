asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }

      resource "aws_iam_role" "it" {
        assume_role_policy = jsonencode({ Statement = [{ Resource = "*" }] }) # assumed: placeholder for var.policy
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }
  steps:
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.CreateDate}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_iam_role]
