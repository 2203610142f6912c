asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_eip" "edge" {
        count = 1 # assumed: one instance
        vpc   = true

        lifecycle {
          # customers have these addresses in their firewalls
          # assumed: prevent_destroy left out: it would hide the plan
        }
      }

      resource "aws_lb" "edge" {
        name = "edge"
        internal = false
        load_balancer_type               = "network"

        dynamic "subnet_mapping" {
          for_each = { assumed = "one" } # assumed: one instance
          content {
            subnet_id     = local.assumed_subnet_mapping_value # assumed: refers to a placeholder
            allocation_id = local.assumed_aws_eip_edge_subnet_mapping_key_id # assumed: refers to a placeholder
          }
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      locals {
        assumed_subnet_mapping_value = "subnet-00000000000000001" # assumed: placeholder for subnet_mapping.value
        assumed_aws_eip_edge_subnet_mapping_key_id = "example2" # assumed: placeholder for aws_eip.edge[subnet_mapping.key].id
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.27.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_eip, aws_lb]
