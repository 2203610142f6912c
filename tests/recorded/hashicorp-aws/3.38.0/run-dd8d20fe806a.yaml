asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_gamelift_alias" "it" {
        name = "example1" # assumed: required
        routing_strategy { # assumed: required
          type = "SIMPLE" # assumed: required
        }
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
    - summary: "SerializationError: failed to unmarshal response error\n\tstatus code: 501, request id: \ncaused by: UnmarshalError: failed decoding error message\n\t00000000  6e 6f 74 20 69 6d 70 6c  65 6d 65 6e 74 65 64     |not implemented|\n\ncaused by: invalid character 'o' in literal null (expecting 'u')"
      resource: aws_gamelift_alias
      line: 1
      code: resource "aws_gamelift_alias" "it" {
    planned: [aws_gamelift_alias]
    log: "caused by: UnmarshalError: failed decoding error message\n\t00000000  6e 6f 74 20 69 6d 70 6c  65 6d 65 6e 74 65 64     |not implemented|\n\ncaused by: invalid character 'o' in literal null (expecting 'u')\n  with aws_gamelift_alias.it,\n  on main.tf line 1: resource \"aws_gamelift_alias\" \"it\" {"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>zCdCjf8YYcN4HW2GBC5ZftB7krmvxpnfL1sJY27Q6z87WIvSPcD3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateAlias
      status: 501
      request: |
        /?
        {"Name":"example1","RoutingStrategy":{"Type":"SIMPLE"},"Tags":[]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        Content-Type: text/plain; charset=utf-8
        not implemented
    began: true
