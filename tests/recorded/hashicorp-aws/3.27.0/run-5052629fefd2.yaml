asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource aws_lambda_function thumbnailer {
        function_name = var.service
        # assumed: the reporter left something out here
        package_type = "Image"
        image_uri    = "${var.account_id}.dkr.ecr.${var.region}.amazonaws.com/${var.service}:${var.git_sha}"
        role = "arn:aws:iam::123456789012:role/example1" # assumed: required
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      variable "service" {
        default = "example2" # assumed: placeholder for var.service
      }

      variable "account_id" {
        default = "123456789012" # assumed: placeholder for var.account_id
      }

      variable "region" {
        default = "us-east-1" # assumed: placeholder for var.region
      }

      variable "git_sha" {
        default = "example5" # assumed: placeholder for var.git_sha
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.27.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_lambda_function]
