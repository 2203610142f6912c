asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecr_repository" "it" {
        name = "images"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.37.0" }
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aJu0IBUzLkpA9KlevXx2uFTB573OcyXdyPbXpsJ99lNluzPOKWIk</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRepository
      status: 200
      request: |
        /?
        {"imageTagMutability":"MUTABLE","repositoryName":"images","tags":[]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798709580.481, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - &id001
      name: DescribeRepositories
      status: 200
      request: |
        /?
        {"repositoryNames":["images"]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798709580.481, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - &id002
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"resourceArn":"arn:aws:ecr:us-east-1:123456789012:repository/images"}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Hb8U3Mgmdw9bUGCujw8NPcOeugvV8o6FWGAt9zRNpi0u5oPU5vUQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [aws_ecr_repository]
    changes:
    - address: aws_ecr_repository.it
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>x9dtDbGP25z94HEQBzYC3lCfZ82f5Z80vcMswIat9sP4FncAnVh0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>s59SBkvcb4eBw0ZLjMAlGzbkoJyNI3ahIGj2L7brmWGTq80Ak2wb</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
run 2:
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>oWlSLxvaUyRbHcu7dXnZhk5PKGGEao4YD6reqC0TMqWTQHHxh4u2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRepository
      status: 200
      request: |
        /?
        {"imageTagMutability":"MUTABLE","repositoryName":"images","tags":[]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798709600.963, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - &id003
      name: DescribeRepositories
      status: 200
      request: |
        /?
        {"repositoryNames":["images"]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798709600.963, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - *id002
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>EL0E4QgOlUhCaEoyUIP0r3I1lQEas2MYvUZFBqnhK8KKhkDTlrqz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id003
    - *id002
  - action: apply
    exit_status: 0
    planned: [aws_ecr_repository]
    changes:
    - address: aws_ecr_repository.it
      resource: aws_ecr_repository
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - *id003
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Yt6UzBb0zjAtTH9Zfz7vEcF3gbajjGEnZsOKFHfyAsHBzl9BZKhy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HqmCj3fo36edOs6JIPLEQHEqXS5lJQwPYjJ2QndiLqkINLZofkUY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id003
    - *id002
