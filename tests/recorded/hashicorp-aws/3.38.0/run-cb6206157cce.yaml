asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "it" {
        name = "images"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_ecr_repository]
