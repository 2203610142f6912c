asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_cloudwatch_event_target" "it" {
        rule = "nightly"
        arn = "arn:aws:sqs:us-east-1:123456789012:q"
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
    exit_status: 1
    errors:
    - {summary: 'Creating CloudWatch Events Target failed: ResourceNotFoundException: Rule nightly does not exist on EventBus default.', resource: aws_cloudwatch_event_target, line: 1, code: 'resource "aws_cloudwatch_event_target" "it" {'}
    planned: [aws_cloudwatch_event_target]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      aws_cloudwatch_event_target.it: Creating...
      aws_cloudwatch_event_target.it: Creation errored after 0s
      Error: Creating CloudWatch Events Target failed: ResourceNotFoundException: Rule nightly does not exist on EventBus default.
        with aws_cloudwatch_event_target.it,
        on main.tf line 1: resource "aws_cloudwatch_event_target" "it" {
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Pe7IS70Dyt5VpHJKlU6oCz1i6e2R6MqEAp4D4J7qmqJtjWnKm7hI</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutTargets
      status: 400
      request: |
        /?
        {"EventBusName":"default","Rule":"nightly","Targets":[{"Arn":"arn:aws:sqs:us-east-1:123456789012:q","Id":"terraform-20261230115055129700000001"}]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        X-Amzn-Errortype: ResourceNotFoundException
        Content-Type: application/x-amz-json-1.1
        status: 400
        Access-Control-Allow-Origin: *
        {"__type": "ResourceNotFoundException", "Message": "Rule nightly does not exist on EventBus default."}
    began: true
