asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "smtp" {
        type = map(string)

        default = {
          user = "mailer"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(var.smtp)
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.31.0" }
        }
      }
    outside: |
      variable "smtp" {
        type = map(string)

        default = {
          user = "mailer"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(({
          user = "mailer"
          pass = "placeholderb"
        })) # assumed: any other value
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.31.0" }
        }
      }
    contrast: |
      variable "smtp" {
        type = map(string)

        default = {
          user = "mailer"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(({
          user = "mailer"
          pass = "placeholderb"
        })) # assumed: any other value
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.31.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: apply, configuration: outside, role: setup, elsewhere: true}
  - {action: plan}
  - {action: plan, configuration: contrast, role: contrast}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>NxrV2KT53hGEwoNi9lqjl4mlLiA75qRD0MTmFsPFtLsCVXIwFTeu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecret
      status: 200
      request: |
        /?
        {"ClientRequestToken":"52B1F42F-BE1B-4348-AF47-A159B0E3BD1E","Description":"","ForceOverwriteReplicaSecret":false,"Name":"smtp_login"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login"}
    - name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "LastChangedDate": 1798609734, "CreatedDate": 1798609734}
    - &id001
      name: GetResourcePolicy
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login"}
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"F6445AD0-647A-4173-BD38-0D7E270B3E75","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS","SecretString":"{\"pass\":\"placeholder\",\"user\":\"mailer\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "VersionId": "F6445AD0-647A-4173-BD38-0D7E270B3E75", "VersionStages": ["AWSCURRENT"]}
    - &id002
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS","VersionId":"F6445AD0-647A-4173-BD38-0D7E270B3E75"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "VersionId": "F6445AD0-647A-4173-BD38-0D7E270B3E75", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"mailer\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798609734}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AKqfFvm1iZxh0Iz3z8CINJUe8pPkjtw3efaQtxx9R6iI5P2L2k6L</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id003
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "LastChangedDate": 1798609734, "VersionIdsToStages": {"F6445AD0-647A-4173-BD38-0D7E270B3E75": ["AWSCURRENT"]}, "CreatedDate": 1798609734}
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - *id003
    - *id001
    - *id002
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>mHDIL82IopSQUHuk2f1vGvL6QtSWxcezmBMuHh3qW15SXTSXgIMy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"DB6447DA-E231-419E-88F6-1A3E966BD5AA","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS","SecretString":"{\"pass\":\"placeholderb\",\"user\":\"mailer\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "VersionId": "DB6447DA-E231-419E-88F6-1A3E966BD5AA", "VersionStages": ["AWSCURRENT"]}
    - name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS","VersionId":"DB6447DA-E231-419E-88F6-1A3E966BD5AA"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "VersionId": "DB6447DA-E231-419E-88F6-1A3E966BD5AA", "SecretString": "{\"pass\":\"placeholderb\",\"user\":\"mailer\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798609744}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LxOquZnRKHWWzS6WNY39QngbYohelfBfwhUPXhFi81V2owVNBcSF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id004
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "LastChangedDate": 1798609744, "VersionIdsToStages": {"F6445AD0-647A-4173-BD38-0D7E270B3E75": ["AWSPREVIOUS"], "DB6447DA-E231-419E-88F6-1A3E966BD5AA": ["AWSCURRENT"]}, "CreatedDate": 1798609734}
    - *id001
    - &id005
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS","VersionId":"F6445AD0-647A-4173-BD38-0D7E270B3E75"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS", "Name": "smtp_login", "VersionId": "F6445AD0-647A-4173-BD38-0D7E270B3E75", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"mailer\"}", "VersionStages": ["AWSPREVIOUS"], "CreatedDate": 1798609734}
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    changes:
    - address: aws_secretsmanager_secret_version.smtp
      resource: aws_secretsmanager_secret_version
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS"'
        after: (known after apply)
      - path: [id]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-BXgHWS|F6445AD0-647A-4173-BD38-0D7E270B3E75"'
        after: (known after apply)
      - path: [secret_binary]
        before: '""'
        sensitive: true
      - path: [secret_string]
        before: '"{\"pass\":\"placeholder\",\"user\":\"mailer\"}"'
        after: '"{\"pass\":\"placeholderb\",\"user\":\"mailer\"}"'
        sensitive: true
      - path: [version_id]
        before: '"F6445AD0-647A-4173-BD38-0D7E270B3E75"'
        after: (known after apply)
      - path: [version_stages]
        before: '["AWSPREVIOUS"]'
        after: (known after apply)
      forced_by:
      - [secret_string]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GrSerYQMhkTpgZRDwMq8XTEWNweBp0mEJMz2p0vLYzHNCvQzvfaZ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id001
    - *id005
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Epg7hifqP4Vxtd70wjJxTFumXI1TGlFXUwOpO6FPjCoGDEGXTNlk</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecret
      status: 200
      request: |
        /?
        {"ClientRequestToken":"E762C358-2A0C-415C-B5B7-34C4A022BA8F","Description":"","ForceOverwriteReplicaSecret":false,"Name":"smtp_login"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login"}
    - name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "LastChangedDate": 1798609765, "CreatedDate": 1798609765}
    - &id006
      name: GetResourcePolicy
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login"}
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK","SecretString":"{\"pass\":\"placeholder\",\"user\":\"mailer\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "VersionId": "DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72", "VersionStages": ["AWSCURRENT"]}
    - &id007
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK","VersionId":"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "VersionId": "DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"mailer\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798609765}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>RoCloAEPhWWiuv7ov5u5haytnsq6yAnYz5e1bWFT02lEc8EAS6wO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id008
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "LastChangedDate": 1798609765, "VersionIdsToStages": {"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72": ["AWSCURRENT"]}, "CreatedDate": 1798609765}
    - *id006
    - *id007
  - action: apply
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - *id008
    - *id006
    - *id007
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6yZHTCo45JqzbGpHnU7pmuhamc0CW7F8D3NXjBf2oUp9B7ylTVBO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"7E837AD0-F54D-4AC8-9AD2-898BA84B803B","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK","SecretString":"{\"pass\":\"placeholderb\",\"user\":\"mailer\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "VersionId": "7E837AD0-F54D-4AC8-9AD2-898BA84B803B", "VersionStages": ["AWSCURRENT"]}
    - name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK","VersionId":"7E837AD0-F54D-4AC8-9AD2-898BA84B803B"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "VersionId": "7E837AD0-F54D-4AC8-9AD2-898BA84B803B", "SecretString": "{\"pass\":\"placeholderb\",\"user\":\"mailer\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798609775}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ea4oto3lYboWtNuDvnhFNPY6goiZuogvXjV4txv5x6XIueetYJkZ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id009
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "LastChangedDate": 1798609775, "VersionIdsToStages": {"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72": ["AWSPREVIOUS"], "7E837AD0-F54D-4AC8-9AD2-898BA84B803B": ["AWSCURRENT"]}, "CreatedDate": 1798609765}
    - *id006
    - &id010
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK","VersionId":"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK", "Name": "smtp_login", "VersionId": "DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"mailer\"}", "VersionStages": ["AWSPREVIOUS"], "CreatedDate": 1798609765}
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    changes:
    - address: aws_secretsmanager_secret_version.smtp
      resource: aws_secretsmanager_secret_version
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK"'
        after: (known after apply)
      - path: [id]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-WJgdzK|DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72"'
        after: (known after apply)
      - path: [secret_binary]
        before: '""'
        sensitive: true
      - path: [secret_string]
        before: '"{\"pass\":\"placeholder\",\"user\":\"mailer\"}"'
        after: '"{\"pass\":\"placeholderb\",\"user\":\"mailer\"}"'
        sensitive: true
      - path: [version_id]
        before: '"DF8EDDE1-C23D-49F3-A9F9-02A03D1EAA72"'
        after: (known after apply)
      - path: [version_stages]
        before: '["AWSPREVIOUS"]'
        after: (known after apply)
      forced_by:
      - [secret_string]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>3YzAbCLT479rr0lBo3JvcahfaKUmX4PviRtutfybGuk9AtQR0hx1</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id009
    - *id006
    - *id010
