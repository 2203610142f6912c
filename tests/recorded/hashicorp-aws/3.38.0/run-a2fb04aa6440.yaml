asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_security_group" "web" {
        ingress {
        protocol = "tcp"
        from_port = 22
        to_port = 22
        cidr_blocks = ["10.1.0.0/16"]
        }
      }

      resource "aws_security_group_rule" "it" {
        type = "ingress"
        security_group_id = aws_security_group.web.id
        cidr_blocks = ["192.0.2.7/32"]
        protocol = "tcp"
        from_port = 22
        to_port = 22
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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
