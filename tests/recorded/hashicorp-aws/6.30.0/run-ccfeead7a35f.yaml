asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_dynamodb_table" "it" {
        name = "items"
        hash_key = "id"
        billing_mode = "PAY_PER_REQUEST"
        # assumed: the reporter left something out here
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.30.0" }
        }
      }
  emulated: true
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'all indexes must match a defined attribute. Unmatched indexes: ["id"]', resource: aws_dynamodb_table, line: 1, code: 'resource "aws_dynamodb_table" "it" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: all indexes must match a defined attribute. Unmatched indexes: ["id"]
        with aws_dynamodb_table.it,
        on main.tf line 1: resource "aws_dynamodb_table" "it" {
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>k7461DeDSyE9kTfW5oIzA7vtmf9ARwHcPqlugSjtc5iip5q0CyoK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: DescribeTable
      status: 400
      request: |
        /?
        {"TableName":"items"}
        Content-Type: application/x-amz-json-1.0
      answer: |2-

        server: amazon.com
        X-Amzn-ErrorType: ResourceNotFoundException
        Content-Type: application/json
        status: 400
        Access-Control-Allow-Origin: *
        {"__type": "com.amazonaws.dynamodb.v20120810#ResourceNotFoundException", "message": "Requested resource not found: Table: items not found"}
