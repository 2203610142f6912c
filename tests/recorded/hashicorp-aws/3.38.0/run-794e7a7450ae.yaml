asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_s3_bucket" "it" {
        bucket = "logs"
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
  shows: [bucket_regional_domain_name]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_s3_bucket]
    changes:
    - {address: aws_s3_bucket.it, resource: aws_s3_bucket, action: create}
    values:
    - {attribute: bucket_regional_domain_name, address: aws_s3_bucket.it, text: (known after apply)}
