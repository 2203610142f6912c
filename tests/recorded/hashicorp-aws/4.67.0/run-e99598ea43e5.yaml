asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_acm_certificate" "example" { # assumed: the report gives no whole resource
        domain_name = "example1.example.com"
        validation_method = "DNS"
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_acm_certificate]
