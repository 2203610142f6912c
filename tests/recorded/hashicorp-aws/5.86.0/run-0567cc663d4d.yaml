asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_s3_bucket_lifecycle_configuration" "exports" {
        # assumed: depends_on left out: it names what is not in the report
        bucket = local.assumed_aws_s3_bucket_exports_id # assumed: refers to a placeholder
        rule {
          id = "purge-noncurrent"
          status = "Enabled"
          filter {
            prefix = ""
          }
          noncurrent_version_expiration {
            noncurrent_days = 14
          }
        }
      }

      provider "aws" {
      }

      locals {
        assumed_aws_s3_bucket_exports_id = "example1" # assumed: placeholder for aws_s3_bucket.exports.id
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.86.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_s3_bucket_lifecycle_configuration]
