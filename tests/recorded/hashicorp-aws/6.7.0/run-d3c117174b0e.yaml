asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "example" { # assumed: the report gives no whole resource
        max_message_size = 1048576 # assumed: from the report
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.7.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected max_message_size to be in the range (1024 - 262144), got 1048576', resource: aws_sqs_queue, line: 2, code: 'max_message_size = 1048576 # assumed: from the report'}
    log: |-
      Error: expected max_message_size to be in the range (1024 - 262144), got 1048576
        with aws_sqs_queue.example,
        on main.tf line 2: max_message_size = 1048576 # assumed: from the report
run 2: *id001
