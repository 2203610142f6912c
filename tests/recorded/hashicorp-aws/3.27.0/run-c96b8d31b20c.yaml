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
    step2: |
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
        # assumed: one more
        dynamic "subnet_mapping" {
          for_each = { assumed = "one" } # assumed: one instance
          content {
            subnet_id     = "subnet-00000000000000003"
            allocation_id = "example4"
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
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_eip, aws_lb]
    invented:
    - [aws_eip, allocation_id]
    - [aws_eip, association_id]
    - [aws_eip, carrier_ip]
    - [aws_eip, customer_owned_ip]
    - [aws_eip, domain]
    - [aws_eip, id]
    - [aws_eip, instance]
    - [aws_eip, network_border_group]
    - [aws_eip, network_interface]
    - [aws_eip, private_dns]
    - [aws_eip, private_ip]
    - [aws_eip, public_dns]
    - [aws_eip, public_ip]
    - [aws_eip, public_ipv4_pool]
    - [aws_lb, subnet_mapping, outpost_id]
    - [aws_lb, arn]
    - [aws_lb, arn_suffix]
    - [aws_lb, dns_name]
    - [aws_lb, id]
    - [aws_lb, ip_address_type]
    - [aws_lb, security_groups]
    - [aws_lb, subnets]
    - [aws_lb, vpc_id]
    - [aws_lb, zone_id]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_lb]
    changes:
    - address: aws_lb.edge
      resource: aws_lb
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:iam::123456789012:role/example23"'
        after: (known after apply)
      - path: [arn_suffix]
        after: (known after apply)
      - path: [dns_name]
        after: (known after apply)
      - path: [id]
        before: '"example24"'
        after: (known after apply)
      - path: [ip_address_type]
        after: (known after apply)
      - path: [security_groups]
        before: '[]'
        after: (known after apply)
      - path: [subnet_mapping, outpost_id]
        after: (known after apply)
      - path: [subnet_mapping, allocation_id]
        after: '"example4"'
      - path: [subnet_mapping, ipv6_address]
        after: '""'
      - path: [subnet_mapping, private_ipv4_address]
        after: '""'
      - path: [subnet_mapping, subnet_id]
        after: '"subnet-00000000000000003"'
      - path: [subnets]
        before: '[]'
        after: (known after apply)
      - path: [vpc_id]
        after: (known after apply)
      - path: [zone_id]
        after: (known after apply)
      forced_by:
      - [subnet_mapping]
