asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 1
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
    step2: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 2 # assumed: the edit
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
    contrast: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 2 # assumed: any other value
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: plan, configuration: contrast, role: contrast}
  - {action: apply, configuration: step2}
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
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rcqbimQmWW3IrhLbfCLSGfv2jWRBWsUZ4BjQuSwEpeJ52hTmxtHF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutParameter
      status: 200
      request: |
        /?
        {"AllowedPattern":"","Name":"/hooks/key","Overwrite":false,"Type":"SecureString","Value":"example1"}
        Content-Type: application/x-amz-json-1.1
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
        {"Name":"/hooks/key","WithDecryption":true}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameter": {"Name": "/hooks/key", "Type": "SecureString", "Value": "example1", "Version": 1, "LastModifiedDate": 1798611009.272, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/hooks/key", "DataType": "text"}}
    - &id002
      name: DescribeParameters
      status: 200
      request: |
        /?
        {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/hooks/key"]}]}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameters": [{"Name": "/hooks/key", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798611009.272, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - &id003
      name: ListTagsForResource
      status: 200
      request: |
        /?
        {"ResourceId":"/hooks/key","ResourceType":"Parameter"}
        Content-Type: application/x-amz-json-1.1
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
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ymZzkBwApPpTpBQ721M9bmHoKtAIxAVTQmMCmQFlRHnU2jh1IQNN</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.webhook_key
      resource: aws_ssm_parameter
      differences:
      - path: [has_value_wo]
        before: 'true'
        after: (known after apply)
      - path: [value_wo_version]
        before: '1'
        after: '2'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ZmnSv3Arzfug6ZuJGUwLdBX6gKSnqGfOPAo93JHHj8WTLdBCnt5m</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.webhook_key
      resource: aws_ssm_parameter
      differences:
      - path: [has_value_wo]
        before: 'true'
        after: (known after apply)
      - path: [value_wo_version]
        before: '1'
        after: '2'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>pJdQnybdajpFMq6FiPweT3LXyW7K36XWf2ivu7SiSXSzohb1CzKo</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
  - action: apply
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.webhook_key
      resource: aws_ssm_parameter
      differences:
      - path: [tags]
        after: '{}'
      - path: [value_wo_version]
        before: '1'
        after: '2'
      - path: [version]
        before: '1'
        after: '2'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>4U5gadREUlxj5HrXlaAOIMuLP71hjZZjkGaZ1vbKSN61hZXYSCw2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PutParameter
      status: 200
      request: |
        /?
        {"AllowedPattern":"","Name":"/hooks/key","Overwrite":true,"Tier":"Standard","Type":"SecureString","Value":"example1"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Version": 2, "Tier": "Standard"}
    - name: GetParameter
      status: 200
      request: |
        /?
        {"Name":"/hooks/key","WithDecryption":true}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameter": {"Name": "/hooks/key", "Type": "SecureString", "Value": "example1", "Version": 2, "LastModifiedDate": 1798611041.304, "ARN": "arn:aws:ssm:us-east-1:123456789012:parameter/hooks/key", "DataType": "text"}}
    - name: DescribeParameters
      status: 200
      request: |
        /?
        {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/hooks/key"]}]}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"Parameters": [{"Name": "/hooks/key", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1798611041.304, "LastModifiedUser": "N/A", "Version": 2, "Tier": "Standard", "DataType": "text"}]}
    - *id003
    began: true
