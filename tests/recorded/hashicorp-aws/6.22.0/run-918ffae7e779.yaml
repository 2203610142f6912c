asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_cloudwatch_log_group" "api" {
        name              = "/services/api"
        retention_in_days = 30

        tags = {
          Team = "payments"
        }
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.22.0" }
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
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>CmAeQzAVHxKx3760edTpCgOInSH5kGmDjFvb7EF50qPiKsRml7Cc</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateLogGroup
      status: 200
      request: |
        /?
        {"logGroupName":"/services/api","tags":{"Team":"payments"}}
        Content-Type: application/x-amz-json-1.1
      answer: |2

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - name: PutRetentionPolicy
      status: 200
      request: |
        /?
        {"logGroupName":"/services/api","retentionInDays":30}
        Content-Type: application/x-amz-json-1.1
      answer: |2

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
    - &id001
      name: DescribeLogGroups
      status: 200
      request: |
        /?
        {"logGroupNamePrefix":"/services/api"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"logGroups": [{"arn": "arn:aws:logs:us-east-1:123456789012:log-group:/services/api:*", "logGroupArn": "arn:aws:logs:us-east-1:123456789012:log-group:/services/api", "creationTime": 1798609625496, "logGroupName": "/services/api", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 30}], "nextToken": null}
    - &id002
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"resourceArn":"arn:aws:logs:us-east-1:123456789012:log-group:/services/api"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"tags": {"Team": "payments"}}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Rlj82vsBTAzH3RnIkNsW9QSR1QQBpgWMmuJIgfMV8rxy9mHBrWs0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
    calls:
    - *id001
    - *id002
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JY43fQk22qcsRkEVquOuYPBySBqYDkKFYJJ1pajcyWwyMnnC38WM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VaA8UltLpWOjgGgRV81EjDY0OcLH708rRj7OVgJCTC8v8GorGWtz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
