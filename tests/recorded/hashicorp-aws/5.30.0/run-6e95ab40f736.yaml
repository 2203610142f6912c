asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_cloudwatch_log_group" "audit" {
        name              = "/${local.prefix}/audit"
        retention_in_days = 90
      }

      provider "aws" {
        region  = "us-gov-west-1"
      }

      locals {
        prefix = "example1" # assumed: placeholder for local.prefix
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.30.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
