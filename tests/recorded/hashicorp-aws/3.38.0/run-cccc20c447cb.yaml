asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ssm_parameter" "it" {
        name = "db"
        type = "String"
        value = "<masked secret>"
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
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_ssm_parameter]
    invented:
    - [aws_ssm_parameter, arn]
    - [aws_ssm_parameter, data_type]
    - [aws_ssm_parameter, id]
    - [aws_ssm_parameter, key_id]
    - [aws_ssm_parameter, tags_all]
    - [aws_ssm_parameter, version]
  - {action: plan, exit_status: 0}
