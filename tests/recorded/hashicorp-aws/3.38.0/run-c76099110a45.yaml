asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_customer_gateway" "it" {
        bgp_asn = 65000
        type = "ipsec.1"
        device_name = "edge"
        ip_address = "10.0.0.1" # assumed: required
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
    planned: [aws_customer_gateway]
