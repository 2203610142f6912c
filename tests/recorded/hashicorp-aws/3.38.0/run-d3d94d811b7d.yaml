asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        tags_all = { key = one([terraform_data.later_3.output]) } # assumed: the edit

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_3" {
        input = "example4"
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
    planned: [terraform_data, aws_ecr_repository]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>08j8G9yFqfQa18VyhkucuW1WXVULez7tPQDnaEjJi9DQoYXjzR0F</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRepository
      status: 200
      request: |
        /?
        {"imageTagMutability":"MUTABLE","repositoryName":"example1","tags":[]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632380.351, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - &id001
      name: DescribeRepositories
      status: 200
      request: |
        /?
        {"repositoryNames":["example1"]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632380.351, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - &id002
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"resourceArn":"arn:aws:ecr:us-east-1:123456789012:repository/example1"}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"tags": []}
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, aws_ecr_repository]
    changes:
    - address: aws_ecr_repository.example
      resource: aws_ecr_repository
      differences:
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wufsqfh6jJyICTS8zH9nasylkDYOs5oRNj6ASx2fjH51QcugVAQd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [terraform_data, aws_ecr_repository]
    changes:
    - address: aws_ecr_repository.example
      resource: aws_ecr_repository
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>mcuWlO1pU4pSqm0dui7niwNy1kN43fLCWWTVC4gkHml9AQmxRkW6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, aws_ecr_repository]
    changes:
    - address: aws_ecr_repository.example
      resource: aws_ecr_repository
      differences:
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>7ZHEV0VCHEqiw63Jmy3ObhwSryviegMStuNBwZM1xaxhHxXIYmgH</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
