asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_cloudwatch_log_group" "api" {
        name              = "/services/api"
        retention_in_days = 30

        tags = {
          Team = "payments"
        }
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.22.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
