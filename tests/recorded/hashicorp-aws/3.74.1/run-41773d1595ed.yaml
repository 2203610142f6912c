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
  steps:
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_ecs_cluster]
    invented:
    - [aws_ecs_cluster, arn]
    - [aws_ecs_cluster, capacity_providers]
    - [aws_ecs_cluster, default_capacity_provider_strategy]
    - [aws_ecs_cluster, id]
    - [aws_ecs_cluster, setting]
    - [aws_ecs_cluster, tags_all]
  - {action: plan, exit_status: 0}
