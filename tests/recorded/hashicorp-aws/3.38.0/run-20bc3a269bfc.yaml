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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AoRTXdETD9e45LJ75LwkRLRyqw18NWD3QGumuezSDobtJDAnVYUt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798678659.883, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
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
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798678659.883, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wNAkCm6fZJYL33RlOdOuvVqG1mRtykBVyMb0FKMV7ijUd349W3zP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>3GsieJrSsAiyS67Ql83b5Jtb7o1zaEejLKn2MN3K3Du3nZw0HFP9</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KI8Qv6cyJjQVfMWfKx3duBGsa0z3TxPEu9UKwBYrGwBagdTmgGYt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>hs2IZYfOvwl6nr3hChi5si6ZiofLPvIt5eqgk7cK45crQatT6iGl</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        {"repository": {"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798678680.463, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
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
        {"repositories": [{"repositoryArn": "arn:aws:ecr:us-east-1:123456789012:repository/images", "registryId": "123456789012", "repositoryName": "images", "repositoryUri": "123456789012.dkr.ecr.us-east-1.amazonaws.com/images", "createdAt": 1798678680.463, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>2tfIIajnUFmNkSdTLOOhAzDXeFHJbqa8V0Lm86EtD3iTQ0b0ZPMU</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>anrP4Xw76UpV88b2lx53H9vGnvUF0xRazaHRuBLIq53FmFHr3LOn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VW2JliNxCrsFfMNTUBl8sBe7sBivh0mj6QQAY8K4n0Tuzy6LojmO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id003
    - *id002
