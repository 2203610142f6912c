asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_function" "ingest" {
        function_name = "ingest"
        role          = aws_iam_role.ingest.arn
        filename      = "ingest.zip"
        handler       = "app.handler"
        runtime       = "python3.12"
        publish       = true
        kms_key_arn   = var.env_key_arn

        environment {
          variables = { "MAX_RETRIES" = "5", "STAGE" = "dev" } # assumed: the edit
        }

        dead_letter_config {
          target_arn = aws_sqs_queue.ingest_dlq.arn
        }

        tracing_config {
          mode = "Active"
        }
      }

      resource "aws_iam_role" "ingest" { # assumed: an apply needs it
        assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
      }

      resource "aws_sqs_queue" "ingest_dlq" { # assumed: an apply needs it
      }

      provider "aws" {
      }

      variable "env_key_arn" {
        default = "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002" # assumed: placeholder for var.env_key_arn
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.0.0" }
        }
      }
  steps:
  - action: apply
    role: setup
    fixtures:
    - {path: ingest.zip, kind: base64, value: UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA=}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_iam_role, aws_sqs_queue, aws_lambda_function]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bdgMZRS22AWBjbg3yhxlRZ62nBVi3fSUBaGbXWKpBdgNEmYJWpMT</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        {"Attributes":{"ReceiveMessageWaitTimeSeconds":"0","DelaySeconds":"0","VisibilityTimeout":"30","MaximumMessageSize":"262144","MessageRetentionPeriod":"345600"},"QueueName":"terraform-20261230092353010400000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"QueueUrl": "http://127.0.0.1:5000/123456789012/terraform-20261230092353010400000002"}
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230092353030000000003</RoleName><RoleId>AROARZPUZDIKDCREHZUT4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230092353030000000003</Arn><CreateDate>2026-12-30T09:23:53.310830Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>DhMFxMxmi4VAds0OP5KQUN780DeY8sqeCTnJckexnE2mqUfuul81</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230092353030000000003</RoleName><RoleId>AROARZPUZDIKDCREHZUT4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230092353030000000003</Arn><CreateDate>2026-12-30T09:23:53.310830Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>pJQ6ZtqoB3DNyxf0lo5pvZqp6vqjTQRFUP4EaytIpvvxAIgiE6FJ</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>8rKczEJJuC5RTHOrkqcTF6wZQfx8lRq69OBqVegbiTjUzNZD9VJo</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>Wa00DpL5Zg2WPJQwNejZT3GAPI9JmQNA43fvmFbBwRWsLnnBoDT3</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - &id001
      name: GetQueueAttributes
      status: 200
      request: |
        /?
        {"AttributeNames":["All"],"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230092353010400000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798622633.205035", "DelaySeconds": "0", "LastModifiedTimestamp": "1798622633.205035", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:terraform-20261230092353010400000002", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}
    - &id002
      name: ListQueueTags
      status: 200
      request: |
        /?
        {"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230092353010400000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Tags": {}}
    - name: POST /2015-03-31/functions
      status: 201
      request: |
        /2015-03-31/functions?
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230092353010400000002"},"Description":"","Environment":{"Variables":{"STAGE":"dev","MAX_RETRIES":"5"}},"FunctionName":"ingest","Handler":"app.handler","KMSKeyArn":"arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002","MemorySize":128,"PackageType":"Zip","Publish":true,"Role":"arn:aws:iam::123456789012:role/terraform-20261230092353030000000003","Runtime":"python3.12","Timeout":3,"TracingConfig":{"Mode":"Active"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.780572000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - &id003
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.780572000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-078e3556-b039-4b53-b8b7-1092e49a09fd", "RepositoryType": "S3"}}
    - &id004
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.780572000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.781076000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}]}
    - &id005
      name: GET /2020-06-30/functions/ingest/code-signing-config
      status: 200
      request: |+
        /2020-06-30/functions/ingest/code-signing-config?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSigningConfigArn": null, "FunctionName": "ingest"}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue, aws_iam_role, aws_lambda_function]
    changes:
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [dead_letter_config, target_arn]
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230092353010400000002"'
      - path: [qualified_arn]
        before: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:1"'
        after: (known after apply)
      - path: [qualified_invoke_arn]
        before: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:1/invocations"'
        after: (known after apply)
      - path: [version]
        before: '"1"'
        after: (known after apply)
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>hVt6tSkDTXUXXZjTg3ezT9P7JBWaCnPcHSfRgHQ87hBtvm3b0HTk</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230092353030000000003</RoleName><RoleId>AROARZPUZDIKDCREHZUT4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230092353030000000003</Arn><CreateDate>2026-12-30T09:23:53.310830Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>51bOz2kTlZtKiQrfdXzD7ZJEgTzOvSf4RyJMd699DQmlT2HE3GF5</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>U2H12GeWwoepZZFCDLyxpWcCoXjlkdINTU8ibkG76co84WODUsKd</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>uEebFamFZmsMncQzlQtyiLc7StOgzpgJoS9xDOmRTn3WawkrDnAv</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id003
    - *id004
    - *id005
  - action: apply
    exit_status: 0
    planned: [aws_iam_role, aws_sqs_queue, aws_lambda_function]
    changes:
    - address: aws_iam_role.ingest
      resource: aws_iam_role
      differences:
      - path: [tags]
        after: '{}'
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [layers]
        after: '[]'
      - path: [qualified_arn]
        before: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:1"'
        after: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:2"'
      - path: [qualified_invoke_arn]
        before: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:1/invocations"'
        after: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/invocations"'
      - path: [tags]
        after: '{}'
      - path: [version]
        before: '"1"'
        after: '"2"'
    - address: aws_sqs_queue.ingest_dlq
      resource: aws_sqs_queue
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230092353030000000003</RoleName><RoleId>AROARZPUZDIKDCREHZUT4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230092353030000000003</Arn><CreateDate>2026-12-30T09:23:53.310830Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>BUhdYXWBixCYRqM9hVJ6FRTRBCkDsJtuXR5Xje2nQwXcp3EQpZOz</RequestId></ResponseMetadata></GetRoleResponse>
    - *id001
    - *id002
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>thPZKEsluszXD6eMVg4H4C0qUQQ3EWf6kGw8HSgKxE03NLfuScog</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>zGAnNklw4AdxmOKiLw0RlrbHd5M4qg3jtahYHrVwIf41YHPyxMcN</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ZliOAyesKgmAF6Vt1DE2auA7Ste1DnIlYCL8OF9vdPxoJFWeVaVa</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230092353010400000002"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.780572000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - name: POST /2015-03-31/functions/ingest/versions
      status: 201
      request: |
        /2015-03-31/functions/ingest/versions?
        {}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:25:04.164658000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:25:04.164658000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - *id003
    - &id006
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.780572000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:24:18.781076000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:25:04.164658000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230092353030000000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}]}
    - *id005
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_iam_role, aws_sqs_queue, aws_lambda_function]
    changes:
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [dead_letter_config, target_arn]
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230092353010400000002"'
      - path: [qualified_arn]
        before: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:2"'
        after: (known after apply)
      - path: [qualified_invoke_arn]
        before: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/invocations"'
        after: (known after apply)
      - path: [version]
        before: '"2"'
        after: (known after apply)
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>FoRuAgabukoTqt8B4X5KeLtoXZiFxajRZ3oD7OBxmruLCkl68vYf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230092353030000000003</RoleName><RoleId>AROARZPUZDIKDCREHZUT4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230092353030000000003</Arn><CreateDate>2026-12-30T09:23:53.310830Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>rsj7T58R9sUcOFJpjdmwgXflc5n2ipkEhwJQS8gbqUvfThDiArum</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>94SSlreJKYIvmIF6BMBkjoQ9rnmlEbxUTcPFnUaNGRXKT5mhCit7</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230092353030000000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>PuUPikKZC8wFUfwfaa6qC9curQmQePBi6fShPsncXJY5DYUdfhOy</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
    - *id006
    - *id005
