asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required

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
      resource "aws_ecr_repository" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        tags = { key = one([terraform_data.later_1.output]) } # assumed: the edit

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_1" {
        input = "example2"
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
    planned: [aws_ecr_repository]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Nk4tD36UAIY3agpvRMA4U9IIkwzElXfgpXMz6HtDUYKtNZ5KOzbM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632369.198, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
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
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632369.198, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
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
    planned: [aws_ecr_repository]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>7WD7lHp9JV9qrTBQSwok4XUDhsov2cDE0aF49jpdNSGZYi4CDK06</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: plan
    exit_status: 0
    planned: [aws_ecr_repository, terraform_data]
    changes:
    - address: aws_ecr_repository.example
      resource: aws_ecr_repository
      differences:
      - path: [tags]
        before: '{}'
        after: (known after apply)
    - {address: terraform_data.later_1, resource: terraform_data, action: create}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>IOG2aivwi1EghJTDoLJqgwyqpDjYe76PcZq2dV2sDWp7UAgM7WR9</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: apply
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent final plan
      detail: |-
        When expanding the plan for aws_ecr_repository.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .tags_all: new element "key" has appeared.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_ecr_repository
    planned: [aws_ecr_repository, terraform_data]
    log: |-
      terraform_data.later_1: Creating...
      terraform_data.later_1: Creation complete after 0s [id=7234261d-6e54-5c2e-b4b0-0f4c6e1ccc1e]
      Error: Provider produced inconsistent final plan
      When expanding the plan for aws_ecr_repository.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .tags_all: new element "key" has appeared.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    changes:
    - address: aws_ecr_repository.example
      resource: aws_ecr_repository
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - *id001
    - *id002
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>NBO3pYeCxtdMyVWIUDJUy2EQz8bn7ODwNTq4afg5gLMcDsDDCUhV</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
