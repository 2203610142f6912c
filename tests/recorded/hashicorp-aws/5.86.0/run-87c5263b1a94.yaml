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
        assumed_aws_s3_bucket_exports_id = jsondecode(terraform_data.unknown.id) # assumed: tried as the trigger for aws_s3_bucket.exports.id
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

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
    planned: [terraform_data, aws_s3_bucket_lifecycle_configuration]
