asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_permission" "it" {
        function_name = "jobs"
        qualifier     = "absent"
        action        = "lambda:InvokeFunction"
        principal     = "sns.amazonaws.com"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  may_hang: true
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_lambda_permission]
