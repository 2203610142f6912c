asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecs_cluster" "jobs" {
        name = "jobs"

        configuration {
          execute_command_configuration {

          }
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_ecs_cluster]
