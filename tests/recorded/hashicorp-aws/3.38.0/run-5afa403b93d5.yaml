asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lb" "it" {
        subnets = [aws_subnet.assumed_var_subnets_1.id, aws_subnet.assumed_var_subnets_2.id] # assumed: it must exist
      }

      resource "aws_subnet" "assumed_var_subnets_1" { # assumed: an apply needs it
        vpc_id = aws_vpc.assumed.id
        cidr_block = "10.0.102.0/24"
      }

      resource "aws_subnet" "assumed_var_subnets_2" { # assumed: an apply needs it
        vpc_id = aws_vpc.assumed.id
        cidr_block = "10.0.103.0/24"
      }

      resource "aws_vpc" "assumed" { # assumed: an apply needs it
        cidr_block = "10.0.0.0/16"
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
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: -9
    planned: [aws_vpc, aws_subnet, aws_lb]
    log: |-
      Terraform 1.15.5
      aws_vpc.assumed: Plan to create
      aws_subnet.assumed_var_subnets_1: Plan to create
      aws_subnet.assumed_var_subnets_2: Plan to create
      aws_lb.it: Plan to create
      Plan: 4 to add, 0 to change, 0 to destroy.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nToq5wDJj9WbTErsALI2iBXAsPDE23fu6NJkCkZTQKKOOeaL19K0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    stalled: true
