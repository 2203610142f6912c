asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "smtp" {
        type = map(string)

        default = {
          user = "<masked secret>"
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
          user = "<masked secret>"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(({
          user = "<masked secret>"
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
          user = "<masked secret>"
          pass = "placeholder"
        }
      }

      resource "aws_secretsmanager_secret" "smtp" {
        name                           = "smtp_login"
      }

      resource "aws_secretsmanager_secret_version" "smtp" {
        secret_id      = aws_secretsmanager_secret.smtp.id
        secret_string  = jsonencode(({
          user = "<masked secret>"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qQKW06bLztg9U5wQd8X54U9fiVxFVHLbhgRsE0wD9xDHMaLpfEHF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecret
      status: 200
      request: |
        /?
        {"ClientRequestToken":"0141695A-B17C-49CD-8945-E2557212EEFC","Description":"","ForceOverwriteReplicaSecret":false,"Name":"smtp_login"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login"}
    - name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "LastChangedDate": 1798620570, "CreatedDate": 1798620570}
    - &id001
      name: GetResourcePolicy
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login"}
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"35ED86CB-F289-4BE9-A1AB-3975150692E4","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI","SecretString":"{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "VersionId": "35ED86CB-F289-4BE9-A1AB-3975150692E4", "VersionStages": ["AWSCURRENT"]}
    - &id002
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI","VersionId":"35ED86CB-F289-4BE9-A1AB-3975150692E4"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "VersionId": "35ED86CB-F289-4BE9-A1AB-3975150692E4", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798620570}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JpaRnnkAmucwGTaDgvKRs29UQaMheIo5xhk95cJDQA51wsQGxpvi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id003
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "LastChangedDate": 1798620570, "VersionIdsToStages": {"35ED86CB-F289-4BE9-A1AB-3975150692E4": ["AWSCURRENT"]}, "CreatedDate": 1798620570}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XJJyqi9QmHFP7tOdtyAy1JWbGq31GgLmpJ98ze89CXA1CaMmBavO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"75EAE2D2-B54C-4228-BF02-D0354D965A33","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI","SecretString":"{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "VersionId": "75EAE2D2-B54C-4228-BF02-D0354D965A33", "VersionStages": ["AWSCURRENT"]}
    - name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI","VersionId":"75EAE2D2-B54C-4228-BF02-D0354D965A33"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "VersionId": "75EAE2D2-B54C-4228-BF02-D0354D965A33", "SecretString": "{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798620592}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>3vcR4UU6CF1R29U61yhoNjf7fhnn90PwIJPXbNbBzNS0rR25f6Nx</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id004
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "LastChangedDate": 1798620592, "VersionIdsToStages": {"35ED86CB-F289-4BE9-A1AB-3975150692E4": ["AWSPREVIOUS"], "75EAE2D2-B54C-4228-BF02-D0354D965A33": ["AWSCURRENT"]}, "CreatedDate": 1798620570}
    - *id001
    - &id005
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI","VersionId":"35ED86CB-F289-4BE9-A1AB-3975150692E4"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI", "Name": "smtp_login", "VersionId": "35ED86CB-F289-4BE9-A1AB-3975150692E4", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSPREVIOUS"], "CreatedDate": 1798620570}
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    changes:
    - address: aws_secretsmanager_secret_version.smtp
      resource: aws_secretsmanager_secret_version
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI"'
        after: (known after apply)
      - path: [id]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-JHcZtI|35ED86CB-F289-4BE9-A1AB-3975150692E4"'
        after: (known after apply)
      - path: [secret_binary]
        before: '""'
        sensitive: true
      - path: [secret_string]
        before: '"{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}"'
        after: '"{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}"'
        sensitive: true
      - path: [version_id]
        before: '"35ED86CB-F289-4BE9-A1AB-3975150692E4"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GJ251XI3H6V8PRsP6HTcdOK1VwJvF7XxeX0R0MoQmRPpmFgRVfPK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ByqnRdLtSGNp3xti3a1kkL2BUuXCg03uPMAo5URXmiLPIM6krJV9</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecret
      status: 200
      request: |
        /?
        {"ClientRequestToken":"8E455223-A734-4C42-822F-DE39E1C23792","Description":"","ForceOverwriteReplicaSecret":false,"Name":"smtp_login"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login"}
    - name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "LastChangedDate": 1798620621, "CreatedDate": 1798620621}
    - &id006
      name: GetResourcePolicy
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login"}
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"8C6D17A7-CB21-4724-9614-5872CD9748F4","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT","SecretString":"{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "VersionId": "8C6D17A7-CB21-4724-9614-5872CD9748F4", "VersionStages": ["AWSCURRENT"]}
    - &id007
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT","VersionId":"8C6D17A7-CB21-4724-9614-5872CD9748F4"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "VersionId": "8C6D17A7-CB21-4724-9614-5872CD9748F4", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798620621}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HQrS0PqpPuHKeA103jIk30rlZdih94JYfvPGELwWjrfMFxBaaEUC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id008
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "LastChangedDate": 1798620621, "VersionIdsToStages": {"8C6D17A7-CB21-4724-9614-5872CD9748F4": ["AWSCURRENT"]}, "CreatedDate": 1798620621}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>d00P6SgrNvdveNPdTJIiEzwQnwiJ985wzpnfMZ4k13X9hwfgjPtY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutSecretValue
      status: 200
      request: |
        /?
        {"ClientRequestToken":"80D703F2-C692-4DC2-9186-B339A8ECD8A7","SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT","SecretString":"{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "VersionId": "80D703F2-C692-4DC2-9186-B339A8ECD8A7", "VersionStages": ["AWSCURRENT"]}
    - name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT","VersionId":"80D703F2-C692-4DC2-9186-B339A8ECD8A7"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "VersionId": "80D703F2-C692-4DC2-9186-B339A8ECD8A7", "SecretString": "{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1798620634}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>J9LXVJhszIEQLY9uBODOeYvw5RE4gqJQTUpGaWvT4zYqn0InUByg</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id009
      name: DescribeSecret
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "LastChangedDate": 1798620634, "VersionIdsToStages": {"8C6D17A7-CB21-4724-9614-5872CD9748F4": ["AWSPREVIOUS"], "80D703F2-C692-4DC2-9186-B339A8ECD8A7": ["AWSCURRENT"]}, "CreatedDate": 1798620621}
    - *id006
    - &id010
      name: GetSecretValue
      status: 200
      request: |
        /?
        {"SecretId":"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT","VersionId":"8C6D17A7-CB21-4724-9614-5872CD9748F4"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"ARN": "arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT", "Name": "smtp_login", "VersionId": "8C6D17A7-CB21-4724-9614-5872CD9748F4", "SecretString": "{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}", "VersionStages": ["AWSPREVIOUS"], "CreatedDate": 1798620621}
  - action: plan
    exit_status: 0
    planned: [aws_secretsmanager_secret, aws_secretsmanager_secret_version]
    changes:
    - address: aws_secretsmanager_secret_version.smtp
      resource: aws_secretsmanager_secret_version
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT"'
        after: (known after apply)
      - path: [id]
        before: '"arn:aws:secretsmanager:us-east-1:123456789012:secret:smtp_login-kRQVpT|8C6D17A7-CB21-4724-9614-5872CD9748F4"'
        after: (known after apply)
      - path: [secret_binary]
        before: '""'
        sensitive: true
      - path: [secret_string]
        before: '"{\"pass\":\"placeholder\",\"user\":\"\\u003cmasked secret\\u003e\"}"'
        after: '"{\"pass\":\"placeholderb\",\"user\":\"\\u003cmasked secret\\u003e\"}"'
        sensitive: true
      - path: [version_id]
        before: '"8C6D17A7-CB21-4724-9614-5872CD9748F4"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aZ6wOx7bRqFBwHsw8cIwMHZGGswyhsKXXVI4AjCbK1kLXGGJY33B</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id009
    - *id006
    - *id010
