asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "example" { # assumed: the report gives no whole resource
        tags = one([terraform_data.later_0.output]) # assumed: the edit

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_0" {
        input = "example1"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Incorrect attribute value type, detail: 'Inappropriate value for attribute "tags": map of string required, but have string.', resource: aws_sqs_queue, line: 2, code: 'tags = one([terraform_data.later_0.output]) # assumed: the edit'}
    planned: [terraform_data]
    log: |-
      Terraform 1.15.5
      terraform_data.later_0: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Incorrect attribute value type
        on main.tf line 2: tags = one([terraform_data.later_0.output]) # assumed: the edit
      Inappropriate value for attribute "tags": map of string required, but have string.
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>OQG1L3sftgiHtKTZwddq7wiigU3sheXZn77RxyfBNkJOscFJ44Ik</RequestId></ResponseMetadata></GetCallerIdentityResponse>
