asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_vpc" "v" {
        cidr_block = "192.168.0.0/16"
      }
      resource "aws_subnet" "it" {
        vpc_id = aws_vpc.v.id
        cidr_block = "172.16.1.0/24"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws" }
        }
      }
  steps:
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_subnet]
    invented:
    - [aws_vpc, arn]
    - [aws_vpc, default_network_acl_id]
    - [aws_vpc, default_route_table_id]
    - [aws_vpc, default_security_group_id]
    - [aws_vpc, dhcp_options_id]
    - [aws_vpc, enable_classiclink]
    - [aws_vpc, enable_classiclink_dns_support]
    - [aws_vpc, enable_dns_hostnames]
    - [aws_vpc, id]
    - [aws_vpc, ipv6_association_id]
    - [aws_vpc, ipv6_cidr_block]
    - [aws_vpc, main_route_table_id]
    - [aws_vpc, owner_id]
    - [aws_vpc, tags_all]
    - [aws_subnet, arn]
    - [aws_subnet, availability_zone]
    - [aws_subnet, availability_zone_id]
    - [aws_subnet, id]
    - [aws_subnet, ipv6_cidr_block_association_id]
    - [aws_subnet, owner_id]
    - [aws_subnet, tags_all]
    state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "aws_vpc", "name": "v", "provider": "provider[\"registry.terraform.io/hashicorp/aws\"]", "instances": [{"schema_version": 1, "attributes": {"assign_generated_ipv6_cidr_block": false, "cidr_block": "192.168.0.0/16", "enable_dns_support": true, "instance_tenancy": "default", "tags": null, "arn": "arn:aws:iam::123456789012:role/example22", "default_network_acl_id": null, "default_route_table_id": null, "default_security_group_id": null, "dhcp_options_id": null, "enable_classiclink": null, "enable_classiclink_dns_support": null, "enable_dns_hostnames": null, "id": "vpc-00000000000000023", "ipv6_association_id": null, "ipv6_cidr_block": null, "main_route_table_id": null, "owner_id": null, "tags_all": {}}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "aws_subnet", "name": "it", "provider": "provider[\"registry.terraform.io/hashicorp/aws\"]", "instances": [{"schema_version": 1, "attributes": {"assign_ipv6_address_on_creation": false, "cidr_block": "172.16.1.0/24", "customer_owned_ipv4_pool": null, "ipv6_cidr_block": null, "map_customer_owned_ip_on_launch": null, "map_public_ip_on_launch": false, "outpost_arn": null, "tags": null, "timeouts": null, "vpc_id": "vpc-00000000000000023", "arn": "arn:aws:iam::123456789012:role/example24", "availability_zone": null, "availability_zone_id": null, "id": "subnet-00000000000000025", "ipv6_cidr_block_association_id": null, "owner_id": null, "tags_all": {}}, "sensitive_attributes": []}]}]}'
  - {action: plan, exit_status: 0}
