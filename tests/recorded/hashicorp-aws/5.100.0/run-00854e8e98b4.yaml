asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 1
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
