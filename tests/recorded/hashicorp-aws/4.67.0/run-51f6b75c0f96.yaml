asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecs_task_definition" "example" { # assumed: the report gives no whole resource
        container_definitions = jsonencode([{
          environment = [
                  {
                      name  = "LOG_LEVEL"
                      value = var.log_level
                  },
                  var.sentry_dsn != null ? {
                      name  = "SENTRY_DSN"
                      value = var.sentry_dsn
                  } : null
          ]
          name = "example1", image = "example1", memory = 128 }])
        family = "example1" # assumed: required
      }

      provider "aws" {
      }

      variable "log_level" {
        default = "example2" # assumed: placeholder for var.log_level
      }

      variable "sentry_dsn" {
        default = "example3" # assumed: placeholder for var.sentry_dsn
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_ecs_task_definition]
