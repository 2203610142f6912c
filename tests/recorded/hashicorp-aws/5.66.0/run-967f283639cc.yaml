asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_dynamodb_table" "carts" {
        name         = "carts"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "cart_id"

        attribute {
          name = "cart_id"
          type = "S"
        }

        ttl {
          enabled = true
          attribute_name = "expires_at"
        }
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.66.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_dynamodb_table]
