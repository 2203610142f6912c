asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "it" {
        name = "images"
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
    planned: [aws_ecr_repository]
    invented:
    - [aws_ecr_repository, arn]
    - [aws_ecr_repository, id]
    - [aws_ecr_repository, registry_id]
    - [aws_ecr_repository, repository_url]
    - [aws_ecr_repository, tags_all]
  - {action: plan, exit_status: 0}
