asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_cloudwatch_event_target" "it" {
        rule = aws_cloudwatch_event_rule.assumed_nightly.name # assumed: it must exist
        arn = "arn:aws:sqs:us-east-1:123456789012:q"
      }

      resource "aws_cloudwatch_event_rule" "assumed_nightly" { # assumed: an apply needs it
        schedule_expression = "rate(5 minutes)"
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
    exit_status: 0
    planned: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>V4YIzzZYy9E5I1NtckdrFtTsH82M4HZIjQGzIT2Vs8HOkaekZUdd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutRule
      status: 200
      request: |
        /?
        {"EventBusName":"default","Name":"terraform-20261230115059722500000001","ScheduleExpression":"rate(5 minutes)","State":"ENABLED"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"RuleArn": "arn:aws:events:us-east-1:123456789012:rule/terraform-20261230115059722500000001"}
    - &id001
      name: DescribeRule
      status: 200
      request: |
        /?
        {"EventBusName":"default","Name":"terraform-20261230115059722500000001"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Name": "terraform-20261230115059722500000001", "Arn": "arn:aws:events:us-east-1:123456789012:rule/terraform-20261230115059722500000001", "ScheduleExpression": "rate(5 minutes)", "State": "ENABLED", "EventBusName": "default", "CreatedBy": "123456789012"}
    - &id002
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"ResourceARN":"arn:aws:events:us-east-1:123456789012:rule/terraform-20261230115059722500000001"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Tags": []}
    - name: PutTargets
      status: 200
      request: |
        /?
        {"EventBusName":"default","Rule":"terraform-20261230115059722500000001","Targets":[{"Arn":"arn:aws:sqs:us-east-1:123456789012:q","Id":"terraform-20261230115059878200000002"}]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"FailedEntryCount": 0, "FailedEntries": []}
    - &id003
      name: ListTargetsByRule
      status: 200
      request: |
        /?
        {"EventBusName":"default","Limit":100,"Rule":"terraform-20261230115059722500000001"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Targets": [{"Id": "terraform-20261230115059878200000002", "Arn": "arn:aws:sqs:us-east-1:123456789012:q"}]}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>azYN9tcujuOz1gAm8U7IwlwKERg3Fyl9P4EnXtTjkNviDpjHm8iO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: apply
    exit_status: 0
    planned: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
    changes:
    - address: aws_cloudwatch_event_rule.assumed_nightly
      resource: aws_cloudwatch_event_rule
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - *id001
    - *id002
    - *id003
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VjeYIXUuxS0mIrm1xqnHYLMSHBPzElouHQ6GMHvmp8RKIMB1YJLw</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
    exit_status: 0
    planned: [aws_cloudwatch_event_rule, aws_cloudwatch_event_target]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rP6WwZmZWa0wh4rz09YQbs4JbryWeTAQlzuFP5qX3W0xEM3zc28Q</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
