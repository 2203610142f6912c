asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "aws_ssm_parameter" "it" {
        name = "db"
        type = "String"
        value = "<masked secret>"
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
    exit_status: 0
    planned: [aws_ssm_parameter]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jieVeqJ5ds41r1zAFvMEAPkMwisX0juZkPVQE9gsF4VZ8AAQou1G</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutParameter
      status: 200
      request: |
        /?
        {"AllowedPattern":"","Name":"db","Overwrite":false,"Tier":"Standard","Type":"String","Value":"<masked secret>"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Version": 1, "Tier": "Standard"}
    - &id001
      name: GetParameter
      status: 200
      request: |
        /?
        {"Name":"db","WithDecryption":true}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameter": {"Name": "db", "Type": "String", "Value": "<masked secret>", "Version": 1, "LastModifiedDate": 1798678809.896, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/db", "DataType": "text"}}
    - &id002
      name: DescribeParameters
      status: 200
      request: |
        /?
        {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["db"]}]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameters": [{"Name": "db", "Type": "String", "LastModifiedDate": 1798678809.896, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - &id003
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"ResourceId":"db","ResourceType":"Parameter"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"TagList": []}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6FXTktDGcsXNnSZw7MZnTgiDUZZ99z1DvHufkkfpkwV3ECdHDdgh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: apply
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.it
      resource: aws_ssm_parameter
      differences:
      - path: [tags]
        after: '{}'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>oPzJqGCGhVjrxBmhsmx6uMlJq5EvlSRmLSINLav2FOd4cyHqDPrY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HJ26VfSTvKbUgQTCScctF1uJTgQOBqgG0FQOv5dWY3ItIsSYS4vt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
