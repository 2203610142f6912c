asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_key_pair" "deploy" {
        key_name   = "deploy"
        public_key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEgiGh1QP7m/j2OsDCu/ESAFsfo1xedUCksgmfzpjWSL alt41" # assumed: the reporter's value failed
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, address: aws_key_pair.deploy, import_id: deploy}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_key_pair]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DldGUqwfk4HKjkq4MWhPsYW6S0gHNUBIzK4qybaIsLCeCfpZd9WR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: ImportKeyPair
      status: 200
      request: |
        /?
        Action=ImportKeyPair&KeyName=deploy&PublicKeyMaterial=c3NoLWVkMjU1MTkgQUFBQUMzTnphQzFsWkRJMU5URTVBQUFBSUVnaUdoMVFQN20vajJPc0RDdS9FU0FGc2ZvMXhlZFVDa3NnbWZ6cGpXU0wgYWx0NDE=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <ImportKeyPairResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><keyFingerprint>e7:1a:f0:46:be:46:79:45:bf:f6:bc:21:11:21:ba:79:6c:0c:5b:10:9e:62:3f:a5:00:22:02:26:46:46:d2:c9</keyFingerprint><keyName>deploy</keyName><keyPairId>key-0d62d26f996c9f8bc</keyPairId><tagSet/><requestId>request-id</requestId></ImportKeyPairResponse>
    - &id001
      name: DescribeKeyPairs
      status: 200
      request: |
        /?
        Action=DescribeKeyPairs&KeyName.1=deploy&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeKeyPairsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><keySet><item><keyPairId>key-0d62d26f996c9f8bc</keyPairId><keyType>ed25519</keyType><tagSet/><createTime>2026-12-30T05:43:19.000Z</createTime><keyName>deploy</keyName><keyFingerprint>e7:1a:f0:46:be:46:79:45:bf:f6:bc:21:11:21:ba:79:6c:0c:5b:10:9e:62:3f:a5:00:22:02:26:46:46:d2:c9</keyFingerprint></item></keySet><requestId>request-id</requestId></DescribeKeyPairsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_key_pair]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>tFSqq1KklfzSsNkWoQ7icQNjvejIO6XqoBMtzud9ejKjpgulrXBh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
  - action: import
    exit_status: 0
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>dOaFct3xkxGjakVW92MmaCZHJoJyVNfhrW3eX457zcJmK9EAp9Ux</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_key_pair]
    changes:
    - address: aws_key_pair.deploy
      resource: aws_key_pair
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:ec2:us-east-1:123456789012:key-pair/deploy"'
        after: (known after apply)
      - path: [fingerprint]
        before: '"e7:1a:f0:46:be:46:79:45:bf:f6:bc:21:11:21:ba:79:6c:0c:5b:10:9e:62:3f:a5:00:22:02:26:46:46:d2:c9"'
        after: (known after apply)
      - path: [id]
        before: '"deploy"'
        after: (known after apply)
      - path: [key_name_prefix]
        before: '""'
        after: (known after apply)
      - path: [key_pair_id]
        before: '"key-0d62d26f996c9f8bc"'
        after: (known after apply)
      - path: [public_key]
        after: '"ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEgiGh1QP7m/j2OsDCu/ESAFsfo1xedUCksgmfzpjWSL alt41"'
      - path: [tags]
        before: '{}'
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
      forced_by:
      - [public_key]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GWVr17MRFJV84gsVPiluDvUhih7deZRXeE9lSAPE0r0ntfAfZaKa</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
