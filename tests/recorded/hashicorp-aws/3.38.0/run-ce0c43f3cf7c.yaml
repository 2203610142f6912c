asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ssm_parameter" "it" {
        name = "db"
        type = "String"
        value = "<masked secret>"
        description = "example1" # assumed: required
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
    step2: |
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
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KheoXT3588nUYVvzOBtI9rl5RbGXMxsaUJzXkhlgLyzFU8oGy8uk</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutParameter
      status: 200
      request: |
        /?
        {"AllowedPattern":"","Description":"example1","Name":"db","Overwrite":false,"Tier":"Standard","Type":"String","Value":"<masked secret>"}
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
        {"Parameter": {"Name": "db", "Type": "String", "Value": "<masked secret>", "Version": 1, "LastModifiedDate": 1798678843.988, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/db", "DataType": "text"}}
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
        {"Parameters": [{"Name": "db", "Type": "String", "LastModifiedDate": 1798678843.988, "LastModifiedUser": "N/A", "Description": "example1", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fp3VCop8fDSGNZnlmJO7Gnsf704TE3YGOG1tehxsC46PfMWxzt4K</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.it
      resource: aws_ssm_parameter
      differences:
      - path: [description]
        before: '"example1"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AcfVHKm7ddckSlDkuMoAOYfO9EGAzWcwyLiTZ1cWB2MucW9G8OZS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
      - path: [description]
        before: '"example1"'
        after: '""'
      - path: [tags]
        after: '{}'
      - path: [version]
        before: '1'
        after: '2'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>zXbvqkpLKZyYiJnVuYnEFGjeFHkA1YV3xdTtDaRaZqBb0P6xT95v</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutParameter
      status: 200
      request: |
        /?
        {"AllowedPattern":"","Description":"","Name":"db","Overwrite":true,"Tier":"Standard","Type":"String","Value":"<masked secret>"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Version": 2, "Tier": "Standard"}
    - &id004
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
        {"Parameter": {"Name": "db", "Type": "String", "Value": "<masked secret>", "Version": 2, "LastModifiedDate": 1798678856.913, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/db", "DataType": "text"}}
    - &id005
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
        {"Parameters": [{"Name": "db", "Type": "String", "LastModifiedDate": 1798678856.913, "LastModifiedUser": "N/A", "Version": 2, "Tier": "Standard", "DataType": "text"}]}
    - *id003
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GbZa0KjYbMllfJ8iw4sbpAryFDfcofoBNnzJN3KU2Kp3IzlLPRSU</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id005
    - *id003
