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
          # assumed: variables is not there in this step # assumed: the edit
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
    step2: |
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
  - {action: plan, role: control}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>vSNPqs3KVe9yFirW3oZtrGZpePGriGPQEMozAsrXKnxxU398HW2y</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>IWEGDK6PPS9mQx9qvkbKT9Gdk0obghAFIZdyAx3hN0BMgUZcMzIa</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        {"Attributes":{"VisibilityTimeout":"30","MaximumMessageSize":"262144","ReceiveMessageWaitTimeSeconds":"0","MessageRetentionPeriod":"345600","DelaySeconds":"0"},"QueueName":"terraform-20261230093649174200000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"QueueUrl": "http://127.0.0.1:5000/123456789012/terraform-20261230093649174200000002"}
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>H9N7ZWxLWkP7mhNJWTqpQaRk6m7e9H11KT7l2fySDoZ0Nb3zchce</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>pVDVq7gZsAzYhSDPWPFRU9R1hhldbEfmwQdzF5kCtfta4HUoCJPG</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>ba3YduyrJBlRor3EM0Ctn6SeOTUVJ5SDiu5AFhiwiN2d1dMkAjz2</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - &id001
      name: GetQueueAttributes
      status: 200
      request: |
        /?
        {"AttributeNames":["All"],"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230093649174200000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798623409.524126", "DelaySeconds": "0", "LastModifiedTimestamp": "1798623409.524126", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}
    - &id002
      name: ListQueueTags
      status: 200
      request: |
        /?
        {"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230093649174200000002"}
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
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"},"Description":"","FunctionName":"ingest","Handler":"app.handler","KMSKeyArn":"arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002","MemorySize":128,"PackageType":"Zip","Publish":true,"Role":"arn:aws:iam::123456789012:role/terraform-20261230093649174700000003","Runtime":"python3.12","Timeout":3,"TracingConfig":{"Mode":"Active"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}}
    - &id003
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-0734beb2-7a4b-4be9-8001-ef4cedbb01e8", "RepositoryType": "S3"}}
    - &id004
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.005387000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fmb0Zb4kiO6DC5Jvft4lSCYOYOtTQkT5XAhDc6Ut8r8Pnhrrf7L5</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>oSPHniCUrAMaHiLysRMVsVZLZZaFDE5Psh0lr1pPBGISKVnVHPYP</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>4ILfbXyRhxLOKPNm0KUqgFZAAMrL7tzJ7ANoo9zZlwYj1r7oKuna</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>iyep3pcFAqII8ENwWAijJj2Vg2rjhm8mZO17AJ6h9dmpexHeEMSG</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
      - path: [environment, variables, MAX_RETRIES]
        after: '"5"'
      - path: [environment, variables, STAGE]
        after: '"dev"'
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
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>eH9SuLsWGGjsHGwYKPIggFJC4rgbsha2iTYqWfMko5sNCLs0foGe</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>KisT5nNMJc4wufTcdvN9LVv9VEydgGIx46BiW7yRdq3f1XXulVuV</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - *id002
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>5oHT5V6lNt7dJqNdgcr5ARyMQ4c8SIEPOsZh40e1r9FJUkpdK16u</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fw8YHKYuaLKNQnMoZ4ZhxoA85MoqnUzDDeyYXRpVghF8k5R9wSrF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"},"Environment":{"Variables":{"MAX_RETRIES":"5","STAGE":"dev"}}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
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
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:49.831087000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:49.831087000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - &id006
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-0734beb2-7a4b-4be9-8001-ef4cedbb01e8", "RepositoryType": "S3"}}
    - &id007
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.005387000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:49.831087000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nRSPgXvDyA3FfiG7aaefRLR0Mkz36GDL3QVeeZAYvndSevefqKcn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>oKfifKM5ymc2W4jNMfFDNuxoRFxR8R4cKaEzMOxtVzlwwOY5xKNn</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>XufZoxVGR55G3iclKnUOnJV3YRGD2GFdmnefklFqrtsWb0euLYKm</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>sClPfGHvY4OclBAi0Zsj49sc9jT4rcuGX1sBRSGTnOZy2yn6KeJs</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id006
    - *id007
    - *id005
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue, aws_iam_role, aws_lambda_function]
    changes:
    - address: aws_lambda_function.ingest
      resource: aws_lambda_function
      differences:
      - path: [qualified_arn]
        before: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:2"'
        after: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:3"'
      - path: [qualified_invoke_arn]
        before: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/invocations"'
        after: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:3/invocations"'
      - path: [version]
        before: '"2"'
        after: '"3"'
    calls:
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>BiGnK9LBd7u42wxNkkcIKoBEJf7nKmf78JRRxyKQlxnN5xJPNH2Q</RequestId></ResponseMetadata></GetRoleResponse>
    - *id001
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>VQ5WM7tGjkCrwTBOfOg7I8B692rl3Nvn9WyQdm4adTk5cbV7blAi</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>8zB2nPJFDvvqrCnR6fhAqNYkIC26xjHh5p90PzfenRq5Aemni9im</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ep6niZVYYrt6q4PxeYyauJ9J1qkdujCKA27LYFuvdjdhWb7K6A49</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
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
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:3", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:38:14.720400000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "3", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:3/configuration?Qualifier=3
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:3/configuration?Qualifier=3

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:3", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:38:14.720400000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "3", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}
    - *id006
    - &id008
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.004821000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:15.005387000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:37:49.831087000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:3", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:38:14.720400000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093649174700000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "3", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"MAX_RETRIES": "5", "STAGE": "dev"}}}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093649174200000002"'
      - path: [qualified_arn]
        before: '"arn:aws:lambda:us-east-1:123456789012:function:ingest:3"'
        after: (known after apply)
      - path: [qualified_invoke_arn]
        before: '"arn:aws:apigateway:us-east-1:lambda:path/2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:3/invocations"'
        after: (known after apply)
      - path: [version]
        before: '"3"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9gXG3t7nSjvVZfFnBgZbaBcXgM6hOsJnvk8Y6W75UVPMhPqcdJr7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093649174700000003</RoleName><RoleId>AROARZPUZDIKCRUQCHZR4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093649174700000003</Arn><CreateDate>2026-12-30T09:36:49.292363Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>vC7De7i9pmqyWkf8y5WiiEO5Qj3E2vumr3804mVzgSWAf0lJHDfH</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>vaCl0Pqxl5OTp7QceUxyid6Lju2hrz05J6GQKGoPaeT6WjrGTt9I</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093649174700000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>lkF04TUJbLj7RtaKAshrrqs8BmfMVNOQP9whwhALAWkPv77LYsHu</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id006
    - *id008
    - *id005
