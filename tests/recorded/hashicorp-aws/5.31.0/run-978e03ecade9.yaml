asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "smtp" {
        type = map(string)

        default = {
          user = "<masked secret>"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(var.smtp)
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.31.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
