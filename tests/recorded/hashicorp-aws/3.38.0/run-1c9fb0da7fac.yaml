asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "it" {
        name = "jobs"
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
  shows: [arn]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue]
    changes:
    - {address: aws_sqs_queue.it, resource: aws_sqs_queue, action: create}
    values:
    - {attribute: arn, address: aws_sqs_queue.it, text: (known after apply)}
