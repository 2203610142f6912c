asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_gamelift_alias" "it" {
        name = "example1" # assumed: required
        routing_strategy { # assumed: required
          type = "SIMPLE" # assumed: required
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
    exit_status: 0
    planned: [aws_gamelift_alias]
