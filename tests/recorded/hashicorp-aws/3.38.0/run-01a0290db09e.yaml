asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_vpc" "v" {
        cidr_block = "192.168.0.0/16"
      }
      resource "aws_subnet" "it" {
        vpc_id = aws_vpc.v.id
        cidr_block = "172.16.1.0/24"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_vpc, aws_subnet]
