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
        region = "eu-west-1" # assumed: from the debug log
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.22.0" }
        }
      }
  steps:
  - action: synthesise
    role: setup
    recorded:
    - attributes: {id: /services/api}
      resource: aws_cloudwatch_log_group
      name: api
  - {action: plan}
  replayed: true
  log: 0afb543fa1e2
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
    invented:
    - [aws_cloudwatch_log_group, arn]
    - [aws_cloudwatch_log_group, log_group_class]
    - [aws_cloudwatch_log_group, name_prefix]
    calls:
    - &id001
      name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIA************MPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/user</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ryjMuu5F722uJFqZCH3RD1Aperwisf52oGKcltVOD0jYzlY3jYvp</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 83
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_log_group]
    calls:
    - *id001
    - name: DescribeLogGroups
      status: 200
      request: |-
        POST https://logs.eu-west-1.amazonaws.com/
        {"logGroupNamePrefix":"/services/api"}
      answer: '{"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/services/api:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/services/api", "creationTime": 1798194452521, "logGroupName": "/services/api", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 30}], "nextToken": null}'
      line: 99
    - name: ListTagsForResource
      status: 200
      request: |-
        POST https://logs.eu-west-1.amazonaws.com/
        {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/services/api"}
      answer: '{"tags": {"Team": "payments"}}'
      line: 107
