asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_iam_role" "it" {
        name = "worker"
        assume_role_policy = "" # assumed: the edit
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
    - summary: |-
        Error creating IAM Role worker: InvalidParameter: 1 validation error(s) found.
        - minimum field size of 1, CreateRoleInput.AssumeRolePolicyDocument.
      resource: aws_iam_role
      line: 1
      code: resource "aws_iam_role" "it" {
    planned: [aws_iam_role]
    log: |-
      aws_iam_role.it: Creating...
      aws_iam_role.it: Creation errored after 0s
      Error: Error creating IAM Role worker: InvalidParameter: 1 validation error(s) found.
      - minimum field size of 1, CreateRoleInput.AssumeRolePolicyDocument.
        with aws_iam_role.it,
        on main.tf line 1: resource "aws_iam_role" "it" {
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>5BqtdEOU3oIq8eaM3BysiLL5OZ5S2SHtfqLoR8CoZzYQywRi9GX7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
