asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_cognito_user_pool_client" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        user_pool_id = "example2" # assumed: required

      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.61.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_cognito_user_pool_client]
