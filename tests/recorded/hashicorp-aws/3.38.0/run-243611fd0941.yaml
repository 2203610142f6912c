asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_vpc" "shared" {
        cidr_block = local.cidr

        tags = {
          Name  = "shared"
          Owner = "netops"
        }
      }

      provider "aws" {
        region = var.region
        default_tags {
          tags = {
            Owner = "netops"
            Stage = var.stage
          }
        }
      }

      variable "region" {
        default = "us-east-1" # assumed: placeholder for var.region
      }

      variable "stage" {
        default = "example3" # assumed: placeholder for var.stage
      }

      locals {
        cidr = "10.1.0.0/16" # assumed: placeholder for local.cidr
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
    planned: [aws_vpc]
