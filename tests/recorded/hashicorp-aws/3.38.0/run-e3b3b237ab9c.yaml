asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lb" "it" {
        subnets = var.subnets
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      variable "subnets" {
        default = ["subnet-00000000000000001"] # assumed: placeholder for var.subnets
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
    planned: [aws_lb]
