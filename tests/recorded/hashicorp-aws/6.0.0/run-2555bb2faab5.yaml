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
          variables = {} # assumed: the edit # assumed: the edit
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6vH3l8bNKSQvOD3nmnDDqfWEUJOq8NCP25I8MLUmP1jLG44L8zc0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        {"Attributes":{"MaximumMessageSize":"262144","ReceiveMessageWaitTimeSeconds":"0","MessageRetentionPeriod":"345600","VisibilityTimeout":"30","DelaySeconds":"0"},"QueueName":"terraform-20261230093842031500000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"QueueUrl": "http://127.0.0.1:5000/123456789012/terraform-20261230093842031500000002"}
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093842035100000003</RoleName><RoleId>AROARZPUZDIKKEWR4FGND</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093842035100000003</Arn><CreateDate>2026-12-30T09:38:42.288526Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>qHGaYU7YQyCVTbExwN8OfkI6JS9FqBZXQpcOHW0YPL9huqPEp93N</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093842035100000003</RoleName><RoleId>AROARZPUZDIKKEWR4FGND</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093842035100000003</Arn><CreateDate>2026-12-30T09:38:42.288526Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>Se0rSvAdKvnaIRXcW6ezcnhsjFJkl1xrLIERGIaQ7scwnKtgq2pg</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>hWSpm5Rihv3G7qjvIP3HwoF8A1lPcfz4biVLyRAVHWtIqF8FY0PM</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>AXMdhz6ZwldR88yaHEApQGQZsnbYh012tDJm7f7O9aSUB17U4bI6</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - &id001
      name: GetQueueAttributes
      status: 200
      request: |
        /?
        {"AttributeNames":["All"],"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230093842031500000002"}
        Content-Type: application/x-amz-json-1.0
        X-Amzn-Query-Mode: true
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.0
        status: 200
        Access-Control-Allow-Origin: *
        {"Attributes": {"ApproximateNumberOfMessages": "0", "ApproximateNumberOfMessagesDelayed": "0", "ApproximateNumberOfMessagesNotVisible": "0", "CreatedTimestamp": "1798623522.168222", "DelaySeconds": "0", "LastModifiedTimestamp": "1798623522.168222", "MaximumMessageSize": "262144", "MessageRetentionPeriod": "345600", "QueueArn": "arn:aws:sqs:us-east-1:123456789012:terraform-20261230093842031500000002", "ReceiveMessageWaitTimeSeconds": "0", "VisibilityTimeout": "30", "SqsManagedSseEnabled": "true"}}
    - &id002
      name: ListQueueTags
      status: 200
      request: |
        /?
        {"QueueUrl":"http://127.0.0.1:5000/123456789012/terraform-20261230093842031500000002"}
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
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093842031500000002"},"Description":"","FunctionName":"ingest","Handler":"app.handler","KMSKeyArn":"arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002","MemorySize":128,"PackageType":"Zip","Publish":true,"Role":"arn:aws:iam::123456789012:role/terraform-20261230093842035100000003","Runtime":"python3.12","Timeout":3,"TracingConfig":{"Mode":"Active"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.699864000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}}
    - &id003
      name: GET /2015-03-31/functions/ingest
      status: 200
      request: |+
        /2015-03-31/functions/ingest?

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.699864000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/ingest-124404aa-6945-4bba-9dfe-3515bfae0f9c", "RepositoryType": "S3"}}
    - &id004
      name: GET /2015-03-31/functions/ingest/versions?MaxItems=10000
      status: 200
      request: |+
        /2015-03-31/functions/ingest/versions?MaxItems=10000

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.699864000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.700339000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093842031500000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JQKUN6y1mOAJp1jQydlYFDuq20fqWXZ3s1rRNjabqso4FvUbByDK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093842035100000003</RoleName><RoleId>AROARZPUZDIKKEWR4FGND</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093842035100000003</Arn><CreateDate>2026-12-30T09:38:42.288526Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>s4uL2qQ4ta1XrqOiHOJM5ccwYN7oyleGJQSAD8uthZ74SVOiKHZ2</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>v97Fc9sAPyS7RieDRq4rn3LpXHkal9zMkeSPHXp02NEZc46sqPmm</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>ZBjFZNnNnQkBEudsFZmmoVVx36gxJ0Jr8sa7vfTarYXARl8TzzwS</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        Action=GetRole&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093842035100000003</RoleName><RoleId>AROARZPUZDIKKEWR4FGND</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093842035100000003</Arn><CreateDate>2026-12-30T09:38:42.288526Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>WrGsseBQSqlkn94YzDaD8q3Vjtk2YVHm9bs31JLSVrbXVAoh5erR</RequestId></ResponseMetadata></GetRoleResponse>
    - *id001
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>i2VOvO6X6BJIJMFj3bZDrOaP9rdRERFpdR66cPx8nuzyg6TfK7Uz</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - *id002
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>Xn3WYeBthJSZ9yd68iIw4DA7AbfGlzcvslNSHcEzp6WEJKAD8KKP</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ZDHs335waw5b850V5Fo4jZth7dNKRUG3Zp91342sD3LcbIP0QDyl</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/ingest/configuration
      status: 200
      request: |
        /2015-03-31/functions/ingest/configuration?
        {"DeadLetterConfig":{"TargetArn":"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093842031500000002"}}
        Content-Type: application/json
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.699864000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}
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
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:41.258613000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}
    - name: GET /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2
      status: 200
      request: |+
        /2015-03-31/functions/arn:aws:lambda:us-east-1:123456789012:function:ingest:2/configuration?Qualifier=2

      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:41.258613000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}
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
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:$LATEST", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.699864000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:1", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:07.700339000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "1", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:ingest:2", "FunctionName": "ingest", "Handler": "app.handler", "LastModified": "2026-12-30T09:39:41.258613000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230093842035100000003", "Runtime": "python3.12", "State": "Active", "PackageType": "Zip", "KMSKeyArn": "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-0000-0000-000000000002", "Timeout": 3, "Version": "2", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "Active"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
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
        after: '"arn:aws:sqs:us-east-1:123456789012:terraform-20261230093842031500000002"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VeTummQrHyzPOYGtoWE9Af0zWRLHwpfzsAXt71CgfvmxvJSVphYf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230093842035100000003</RoleName><RoleId>AROARZPUZDIKKEWR4FGND</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230093842035100000003</Arn><CreateDate>2026-12-30T09:38:42.288526Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>JFt66UaQTDrIqhDomhQY6uJ21i2qNCMBPG0jEOUTE3UjV100U4b1</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>69VHp2YnF5bUbRoBAYcxLvA7SYyE7zdDFlLeSicUJJArDMXtbuGN</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230093842035100000003&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>eX9glkvrD0Nudz3STaJ9W7Spa9Bc3ZDrYjdpmenA10vOg7wzv628</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
    - *id006
    - *id005
