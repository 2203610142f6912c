asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_iam_role" "worker" {
        name                = "queue_worker"
        assume_role_policy  = data.aws_iam_policy_document.trust.json
        managed_policy_arns = ["arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess"]
      }

      data "aws_iam_policy_document" "trust" {
        statement {
          principals {
            identifiers = ["lambda.amazonaws.com"]
            type        = "Service"
          }
          actions = ["sts:AssumeRole"]
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.29.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "managed_policy_arns" is not expected here., resource: aws_iam_role, line: 4, code: 'managed_policy_arns = ["arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess"]'}
    log: |-
      Error: Unsupported argument
        on main.tf line 4: managed_policy_arns = ["arn:aws:iam::aws:policy/AmazonSQSReadOnlyAccess"]
      An argument named "managed_policy_arns" is not expected here.
run 2: *id001
