asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_key_pair" "deploy" {
        key_name   = "deploy"
        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEgiGh1QP7m/j2OsDCu/ESAFsfo1xedUCksgmfzpjWSL example1" # assumed: the reporter's value failed
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_key_pair]
