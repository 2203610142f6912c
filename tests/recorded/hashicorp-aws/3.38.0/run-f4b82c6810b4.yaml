asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_security_group" "it" {
        vpc_id = var.vpc_id
        tags   = { Name = "a", Owner = "ops" }
      }

      provider "aws" {
        default_tags {
          tags = { Owner = "ops" }
        }
        region = "us-east-1" # assumed: offline
      }

      variable "vpc_id" {
        default = "vpc-00000000000000001" # assumed: placeholder for var.vpc_id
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
    planned: [aws_security_group]
