asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_security_group" "portal" {
        name   = "portal"
        vpc_id = local.assumed_aws_vpc_office_id # assumed: refers to a placeholder

        ingress {
          protocol    = "tcp"
          from_port   = 2222
          to_port     = 2222
          cidr_blocks = ["10.70.0.0/16"]
        }
      }

      locals {
        partners = ["198.51.100.7/32", "203.0.113.9/32"]
      }

      resource "aws_vpc_security_group_ingress_rule" "partner" {
        for_each          = toset(local.partners)
        security_group_id = aws_security_group.portal.id
        cidr_ipv4         = each.value
        ip_protocol       = "tcp"
        from_port         = 8443
        to_port           = 8443
      }

      provider "aws" {
      }

      locals {
        assumed_aws_vpc_office_id = "vpc-00000000000000001" # assumed: placeholder for aws_vpc.office.id
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.16.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_vpc_security_group_ingress_rule]
