asked:
  terraform: 1.3.9
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_alb_target_group" "pool" {
        count       = 4
        name_prefix = "lb-${count.index + 1}"
        port        = "8080"
        protocol    = "HTTP"
        vpc_id   = local.assumed_aws_vpc_core_id # assumed: refers to a placeholder
      }

      provider "aws" {
      }

      locals {
        assumed_aws_vpc_core_id = "vpc-00000000000000001" # assumed: placeholder for aws_vpc.core.id
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_alb_target_group]
