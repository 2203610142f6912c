asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_dynamodb_table" "it" {
        name = "items"
        hash_key = "id"
        billing_mode = "PAY_PER_REQUEST"
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.30.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'operation error DynamoDB: DescribeTable, exceeded maximum number of attempts, 1, https response error StatusCode: 0, RequestID: , request send failed, Post "https://dynamodb.us-east-1.amazonaws.com/": Bad Request', resource: aws_dynamodb_table, line: 1, code: 'resource "aws_dynamodb_table" "it" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: operation error DynamoDB: DescribeTable, exceeded maximum number of attempts, 1, https response error StatusCode: 0, RequestID: , request send failed, Post "https://dynamodb.us-east-1.amazonaws.com/": Bad Request
        with aws_dynamodb_table.it,
        on main.tf line 1: resource "aws_dynamodb_table" "it" {
  refused_calls: ['CONNECT dynamodb.us-east-1.amazonaws.com:443']
