asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_permission" "it" {
        function_name = "jobs"
        qualifier     = "absent"
        action        = "lambda:InvokeFunction"
        principal     = "sns.amazonaws.com"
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
  emulated: true
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: -9
    planned: [aws_lambda_permission]
    log: |-
      aws_lambda_permission.it: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      aws_lambda_permission.it: Creating...
      aws_lambda_permission.it: Still creating... [10s elapsed]
      aws_lambda_permission.it: Still creating... [20s elapsed]
      aws_lambda_permission.it: Still creating... [30s elapsed]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>sRrKpxOyculV6IZD9QHWUgsvRWo2AV2YaOyineoM0rzGhU25pfCa</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: POST /2015-03-31/functions/jobs/policy?Qualifier=absent
      status: 404
      request: |
        /2015-03-31/functions/jobs/policy?Qualifier=absent
        {"Action":"lambda:InvokeFunction","Principal":"sns.amazonaws.com","StatementId":"terraform-20261230122124582600000001"}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        X-Amzn-ErrorType: ResourceNotFoundException
        Content-Type: application/json
        status: 404
        Access-Control-Allow-Origin: *
        {"__type": "ResourceNotFoundException", "message": "Function not found: arn:aws:lambda:us-east-1:123456789012:function:jobs:absent"}
    began: true
    stalled: true
    stall:
      kind: retried
      seconds: 34.0
      call: POST /2015-03-31/functions/jobs/policy?Qualifier=absent
      times: 6
      addresses: [aws_lambda_permission.it]
