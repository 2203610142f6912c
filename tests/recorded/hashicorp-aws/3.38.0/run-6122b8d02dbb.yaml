asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        tags = { known = "example", later = one([terraform_data.later_1.output]) } # assumed: the edit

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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DwYtwr5q45LeRo7fXA5qkVSYFrZemv0pz3dx5asbHbDZ7ogmRf5h</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRepository
      status: 200
      request: |
        /?
        {"imageTagMutability":"MUTABLE","repositoryName":"example1","tags":[{"Key":"known","Value":"example"},{"Key":"later","Value":"example2"}]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632006.407, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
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
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/example1", "registryId": "123456789012", "repositoryName": "example1", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/example1", "createdAt": 1798632006.407, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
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
        {"tags": [{"Key": "known", "Value": "example"}, {"Key": "later", "Value": "example2"}]}
    began: true
  - action: plan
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rH8VAdiRWI6Muli74ThlgTsp7TIRnfUIwQmQe3oXkwJCsz82ku0m</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [terraform_data, aws_ecr_repository]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KuYpeOH400JkvcUnlN4RStYuzFKBJfT6Jbx8k6uz1hjTZW4EoSFn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>B6T1HTmGafBQ3NTjIBMFj4stPVPgQjWzQ1p7m1aKjsFbgWcnyuhG</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
