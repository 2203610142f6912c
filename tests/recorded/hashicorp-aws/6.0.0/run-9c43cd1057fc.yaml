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
          variables = {
            STAGE       = "dev"
            MAX_RETRIES = "5"
          }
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>4er6IDWzOaPmQWxXZ9gy6vgcWns1gX7nhZqErSi2ZTu9qAn6fWCL</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        {"Attributes":{"MaximumMessageSize":"262144","DelaySeconds":"0","MessageRetentionPeriod":"345600","ReceiveMessageWaitTimeSeconds":"0","VisibilityTimeout":"30"},"QueueName":"terraform-20261230054339062800000003"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"QueueUrl": "http://127.0.0.1:5000/123456789012/terraform-20261230054339062800000003"}
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054339062700000002</RoleName><RoleId>AROARZPUZDIKDHC37JGCW</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054339062700000002</Arn><CreateDate>2026-12-30T05:43:39.220196Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>2me19x3weIZLbKOD6z7GLwGm1mkqURoVBighnRxU5ezIx433vQpI</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054339062700000002</RoleName><RoleId>AROARZPUZDIKDHC37JGCW</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054339062700000002</Arn><CreateDate>2026-12-30T05:43:39.220196Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>ZIZ4Mz6VF0kz1NM1WOkNM5ypwjyILGO9HMT8v4hRTdtsSdu5m6mN</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>M66bphoES0JOpvdvE5QpvBfmQyz8RqvVQtOI35sX9v1JSqlHrFL6</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>MDkQrloRXLHQskNxenzLxHOpJLrZbnLQiPdUQfAzlHNR3GBkFlXy</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - &id001
      name: GetQueueAttributes
      status: 200
      request: |
        /?
        {"AttributeNames":["All"],"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230054339062800000003"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798609419.160879", "DelaySeconds": "0", "LastModifiedTimestamp": "1798609419.160879", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:terraform-20261230054339062800000003", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}
    - &id002
      name: ListQueueTags
      status: 200
      request: |
        /?
        {"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230054339062800000003"}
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
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054339062800000003"},"Description":"","Environment":{"Variables":{"MAX_RETRIES":"5","STAGE":"dev"}},"FunctionName":"ingest","Handler":"app.handler","KMSKeyArn":"arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002","MemorySize":128,"PackageType":"Zip","Publish":true,"Role":"arn:aws:iam::123456789012:role/terraform-20261230054339062700000002","Runtime":"python3.12","Timeout":3,"TracingConfig":{"Mode":"Active"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458295000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - &id003
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458295000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-cc623520-00b1-4284-8bd3-af8921e5810e", "RepositoryType": "S3"}}
    - &id004
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458295000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458726000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}]}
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
    planned: [aws_iam_role, aws_sqs_queue, aws_lambda_function]
    changes:
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [dead_letter_config, target_arn]
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054339062800000003"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KHuSklrNV2T7bPSk8WrwftGlHwTiUqnGOx6zuEgLefXShI8elfMW</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054339062700000002</RoleName><RoleId>AROARZPUZDIKDHC37JGCW</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054339062700000002</Arn><CreateDate>2026-12-30T05:43:39.220196Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>fYspFmF4YzuIXxV8WMbYd8BqWqkcA6QrV7rS4hqIyhGH0NoXQjkO</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>ObuJCatZcnLqnOCK0qyWP3zBDyqQjDdd65QAAFyA0x9YoCmI1Yo4</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>wkwtXVrjLO5MRLt4nhglYUyHSvEdYiNooxjtMur2IDXAyxpkPjXe</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue, aws_iam_role, aws_lambda_function]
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
    - *id001
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054339062700000002</RoleName><RoleId>AROARZPUZDIKDHC37JGCW</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054339062700000002</Arn><CreateDate>2026-12-30T05:43:39.220196Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>k57u5jMXOSCSugOV6WbUcmHyPFk9hN1G4ldrSLAHbI1HBzSsywE7</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>KsYrQwSKEpSJlDuzVrsua6wrTQAGwdjfJ1LeLzRfWD1vpjzuvVVn</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - *id002
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>QLoQVROldG0780YkOMF35SIXZHEsbMLSU0lZGR1gSYf05QkMTf5G</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9dIxjHri9adVmV5V96csE4fMYzF7gJO9lSsbrBqpHiuNMEgYsnZM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054339062800000003"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458295000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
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
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:29.907379000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:29.907379000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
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
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458295000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:04.458726000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:44:29.907379000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054339062700000002", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}]}
    - *id005
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue, aws_iam_role, aws_lambda_function]
    changes:
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [dead_letter_config, target_arn]
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054339062800000003"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>FEN38GBoKvWHrN6imZCQp80xuckI62mMllbff40LfEuZX0fXAIEX</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054339062700000002</RoleName><RoleId>AROARZPUZDIKDHC37JGCW</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054339062700000002</Arn><CreateDate>2026-12-30T05:43:39.220196Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>LfjCgbj3ftyZFLdkRJ3X0gnIaEzqgofbv60ukOGdNT441rezdteE</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>JCkiSN5B7MonoNF2p4XUFeRdbs3LrfzaiuCdSgKjZC0Z1d2JboEm</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054339062700000002&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>ztmQ0C0MNr0ArKRjyr2ajp54sGvAzr29vjLlzmSMPPru5yNJLHkT</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id003
    - *id006
    - *id005
