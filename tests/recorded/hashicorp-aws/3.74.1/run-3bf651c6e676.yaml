asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_key_pair" "deploy" {
        key_name   = "deploy"
        public_key = "${file("~/.ssh/deploy.pub")}"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid function argument, detail: 'Invalid value for "path" parameter: no file exists at "~/.ssh/deploy.pub"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.', resource: aws_key_pair, line: 3, code: 'public_key = "${file("~/.ssh/deploy.pub")}"'}
    log: |-
      Terraform 1.15.5
      Error: Invalid function argument
        on main.tf line 3: public_key = "${file("~/.ssh/deploy.pub")}"
      Invalid value for "path" parameter: no file exists at "~/.ssh/deploy.pub"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.
