asked:
  terraform: 1.11.2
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>kUfD8m8TYGuhj2rIoEpCRW4ykuyTLairi8BMPLHQAZFsYmmbjZJo</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        {"Attributes":{"ReceiveMessageWaitTimeSeconds":"0","MaximumMessageSize":"262144","VisibilityTimeout":"30","DelaySeconds":"0","MessageRetentionPeriod":"345600"},"QueueName":"terraform-20261230054448633800000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"QueueUrl": "http://127.0.0.1:5000/123456789012/terraform-20261230054448633800000002"}
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054448636500000003</RoleName><RoleId>AROARZPUZDIKBBGR3DMDO</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054448636500000003</Arn><CreateDate>2026-12-30T05:44:48.779893Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>5cBgxw5mp8MhxHMdEfcsATmtdx1D2GrAA2CAlPv1kl5Jh9A3evzX</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054448636500000003</RoleName><RoleId>AROARZPUZDIKBBGR3DMDO</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054448636500000003</Arn><CreateDate>2026-12-30T05:44:48.779893Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>C0RosVAa7eI2cU0lBW50T0qwbAxg4QDsQ87q24jcKPIZqlC5cKU8</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>nHJUujxmKzHKMGhQgJ6JVIcTHpsUEGf6q0vlaa6dOhjMTSgj2NIt</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>0Ps7BUvY5j2XRDnM9bYcJDCf14hrdlgjJfKc14f3xg7RheBR9197</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - &id001
      name: GetQueueAttributes
      status: 200
      request: |
        /?
        {"AttributeNames":["All"],"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230054448633800000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798609488.729933", "DelaySeconds": "0", "LastModifiedTimestamp": "1798609488.729933", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:terraform-20261230054448633800000002", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}
    - &id002
      name: ListQueueTags
      status: 200
      request: |
        /?
        {"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230054448633800000002"}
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
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054448633800000002"},"Description":"","Environment":{"Variables":{"STAGE":"dev","MAX_RETRIES":"5"}},"FunctionName":"ingest","Handler":"app.handler","KMSKeyArn":"arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002","MemorySize":128,"PackageType":"Zip","Publish":true,"Role":"arn:aws:iam::123456789012:role/terraform-20261230054448636500000003","Runtime":"python3.12","Timeout":3,"TracingConfig":{"Mode":"Active"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.044991000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - &id003
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.044991000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-19b0c00e-f273-423a-a7e6-5f6b1006e0a9", "RepositoryType": "S3"}}
    - &id004
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.044991000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.045427000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054448633800000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>sPDbYnZX6sfHdszkhDqtFjuX9jfBWP24GrZkYeGQL32QxaWZDtDx</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054448636500000003</RoleName><RoleId>AROARZPUZDIKBBGR3DMDO</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054448636500000003</Arn><CreateDate>2026-12-30T05:44:48.779893Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>HbyT6zHWt1C2p8wmvLLvqJu6zzkBAEX5q9HagQ8GisuS6ilTuJzO</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>fMZCeBqDsNgnxn9xr6uK3Ngr8HaefpAs3psIOIgrSmU09oIcRyIZ</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>JAq9Xs1uHksznJUw2US8C8pTQqbj7h0y7XCvDlrKfzZ00hp2ispi</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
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
    - *id001
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054448636500000003</RoleName><RoleId>AROARZPUZDIKBBGR3DMDO</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054448636500000003</Arn><CreateDate>2026-12-30T05:44:48.779893Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>ykHfJEKijQPbAgY11ngD5cZwbbwHEv3X5w9VEr4Ixe6i4boyVYeL</RequestId></ResponseMetadata></GetRoleResponse>
    - *id002
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>4kAwAWh9qaqwrtcKxpfx2yZGWWztFW2T2CpIrPcvK2VdmnYQOCNY</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>VDUaayMW71k5OfAmRe1JhoU72RS1RX2pb8pkO3xUx8ngwEjl5hfP</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>33eGFFjtYNBKyS092A0L8bGeUc11Fkt6ZU8PjaMpS0rR0czXCqAB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054448633800000002"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.044991000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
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
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:40.477787000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:40.477787000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}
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
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.044991000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:14.045427000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T05:45:40.477787000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230054448636500000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"STAGE": "dev", "MAX_RETRIES": "5"}}}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230054448633800000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>sZ7qWzNZvmHp8F6BdEoW6TD0oCHIgXmJ8CMY0r4eT9q7OQPPe7Kb</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230054448636500000003</RoleName><RoleId>AROARZPUZDIKBBGR3DMDO</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230054448636500000003</Arn><CreateDate>2026-12-30T05:44:48.779893Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>2abtaJnmHKSdWtGEck0wuiAX0XhuAH6XS0TmoNRRE8p2tAW4QC3u</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>qf2euneXRDWGmvhNat1KoqIH7q71I8DPffG3NXUTyfwIoFIS6nIb</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230054448636500000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>kpQhOsJ6zgGMcbeHd48nPz2FC20MwttDI1mCu3as9QeS4BqYCAI1</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id003
    - *id006
    - *id005
