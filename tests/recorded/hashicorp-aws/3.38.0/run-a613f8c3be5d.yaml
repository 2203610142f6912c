asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ssm_parameter" "it" {
        name = "db"
        type = "String"
        value = "<masked secret>"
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
    exit_status: 0
    planned: [aws_ssm_parameter]
