asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_function" "ingest" {
        function_name = "ingest"
        role          = local.assumed_aws_iam_role_ingest_arn # assumed: refers to a placeholder
        filename      = "ingest.zip"
        handler       = "app.handler"
        runtime       = "python3.12"
        publish       = true
        kms_key_arn   = var.env_key_arn

        environment {
          variables = {
            STAGE       = "dev"
            MAX_RETRIES = "5"
          }
        }

        dead_letter_config {
          target_arn = local.assumed_aws_sqs_queue_ingest_dlq_arn # assumed: refers to a placeholder
        }

        tracing_config {
          mode = "Active"
        }
      }

      provider "aws" {
      }

      variable "env_key_arn" {
        default = "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002" # assumed: placeholder for var.env_key_arn
      }

      locals {
        assumed_aws_iam_role_ingest_arn = "arn:aws:iam::123456789012:role/example1" # assumed: placeholder for aws_iam_role.ingest.arn
        assumed_aws_sqs_queue_ingest_dlq_arn = "arn:aws:iam::123456789012:role/example3" # assumed: placeholder for aws_sqs_queue.ingest_dlq.arn
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.0.0" }
        }
      }
  steps:
  - action: plan
    fixtures:
    - {path: ingest.zip, kind: base64, value: UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA=}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_lambda_function]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_lambda_function]
