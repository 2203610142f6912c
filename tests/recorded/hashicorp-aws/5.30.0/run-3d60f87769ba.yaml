asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_cloudwatch_log_group" "audit" {
        name              = "/platform/audit" # assumed: from the debug log
        retention_in_days = 90
      }

      provider "aws" {
        region  = "us-gov-west-1"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.30.0" }
        }
      }
  steps:
  - {action: apply}
  replayed: true
  log: c2626c7d667c
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'creating CloudWatch Logs Log Group (/platform/audit): operation error CloudWatch Logs: CreateLogGroup, https response error StatusCode: 400, RequestID: 71e8dc7f-5769-4cb9-aca3-0798d3b84b06, InvalidParameterException: Only Standard log class is supported.', resource: aws_cloudwatch_log_group, line: 3, code: 'resource "aws_cloudwatch_log_group" "audit" {'}
    planned: [aws_cloudwatch_log_group]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      aws_cloudwatch_log_group.audit: Creating...
      aws_cloudwatch_log_group.audit: Creation errored after 0s
      Error: creating CloudWatch Logs Log Group (/platform/audit): operation error CloudWatch Logs: CreateLogGroup, https response error StatusCode: 400, RequestID: 71e8dc7f-5769-4cb9-aca3-0798d3b84b06, InvalidParameterException: Only Standard log class is supported.
        with aws_cloudwatch_log_group.audit,
        on main.tf line 3: resource "aws_cloudwatch_log_group" "audit" {
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws-us-gov:iam::123456789012:user/deploy</Arn>
            <UserId>AIDA*************E001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 69
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws-us-gov:iam::123456789012:user/deploy</Arn>
            <UserId>AIDA*************E001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 152
    - name: CreateLogGroup
      status: 400
      request: |-
        POST https://logs.us-gov-west-1.amazonaws.com/
        {"logGroupClass":"STANDARD","logGroupName":"/platform/audit"}
      answer: '{"__type": "InvalidParameterException", "message": "Only Standard log class is supported."}'
      line: 180
    began: true
run 2: *id001
