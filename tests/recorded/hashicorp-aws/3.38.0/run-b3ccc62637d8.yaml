asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_permission" "it" {
        function_name = aws_lambda_function.assumed_absent.function_name # assumed: it must exist
        action        = "lambda:InvokeFunction"
        principal     = "sns.amazonaws.com"
      }

      resource "aws_lambda_function" "assumed_absent" { # assumed: an apply needs it
        filename = "function.zip"
        handler = "index.handler"
        runtime = "nodejs" # assumed: the reporter's value failed
        function_name = "example1" # assumed: required
        role = aws_iam_role.assumed_aws_lambda_function_assumed_absent_role_1.arn # assumed: it must exist # assumed: required
      }

      resource "aws_iam_role" "assumed_aws_lambda_function_assumed_absent_role_1" { # assumed: an apply needs it
        assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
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
  - action: apply
    role: setup
    fixtures:
    - {path: function.zip, kind: base64, value: UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA=}
  - {action: plan}
  emulated: true
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function, aws_lambda_permission]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>k9kcaczDHzET5Qa2B4DDrXmA7HmWOz7UMc4gkXsqvs1fF95Gl8Is</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120449035400000001</RoleName><RoleId>AROARZPUZDIKFTUJCTUS4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120449035400000001</Arn><CreateDate>2026-12-30T12:04:49.093360Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>Oy4TF062Nclw4sIajztERIh64KsGwmnsZMmiLEUaF1A033KZZzjM</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120449035400000001</RoleName><RoleId>AROARZPUZDIKFTUJCTUS4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120449035400000001</Arn><CreateDate>2026-12-30T12:04:49.093360Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>PvntCk4GlMBZfJJrGSJThSWM5xrvn5whF0yBtIo9WxdQjp2lpUOV</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>cbwO0ODyDo3SEpmsxiywuZaY3us95nsxH9XEiHnKv0Aq7smAhmbJ</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>es0d3g9wRH3lUwFezUMRxfehUHn5K5YSMzsBXpoWboWFDrIhFi8n</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - name: POST /2015-03-31/functions
      status: 201
      request: |
        /2015-03-31/functions?
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"Description":"","FunctionName":"example1","Handler":"index.handler","MemorySize":128,"PackageType":"Zip","Publish":false,"Role":"arn:aws:iam::123456789012:role/terraform-20261230120449035400000001","Runtime":"nodejs","Timeout":3}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:04:49.407086000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120449035400000001", "Runtime": "nodejs", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}}
    - &id001
      name: GET /2015-03-31/functions/example1
      status: 200
      request: |
        /2015-03-31/functions/example1?

        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:04:49.407086000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120449035400000001", "Runtime": "nodejs", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/example1-5ddd5d6d-8991-4b93-8381-94da99c6527c", "RepositoryType": "S3"}}
    - &id002
      name: GET /2015-03-31/functions/example1/versions?MaxItems=10000
      status: 200
      request: |
        /2015-03-31/functions/example1/versions?MaxItems=10000

        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1:$LATEST", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:04:49.407086000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120449035400000001", "Runtime": "nodejs", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
    - &id003
      name: GET /2020-06-30/functions/example1/code-signing-config
      status: 200
      request: |
        /2020-06-30/functions/example1/code-signing-config?

        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSigningConfigArn": null, "FunctionName": "example1"}
    - name: POST /2015-03-31/functions/example1/policy
      status: 200
      request: |
        /2015-03-31/functions/example1/policy?
        {"Action":"lambda:InvokeFunction","Principal":"sns.amazonaws.com","StatementId":"terraform-20261230120454499800000002"}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Statement": "{\"Action\": \"lambda:InvokeFunction\", \"Principal\": {\"Service\": \"sns.amazonaws.com\"}, \"Effect\": \"Allow\", \"Resource\": \"arn:aws:lambda:us-east-1:123456789012:function:example1\", \"Sid\": \"terraform-20261230120454499800000002\"}"}
    - &id004
      name: GET /2015-03-31/functions/example1/policy
      status: 200
      request: |
        /2015-03-31/functions/example1/policy?

        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"default\", \"Statement\": [{\"Action\": \"lambda:InvokeFunction\", \"Principal\": {\"Service\": \"sns.amazonaws.com\"}, \"Effect\": \"Allow\", \"Resource\": \"arn:aws:lambda:us-east-1:123456789012:function:example1\", \"Sid\": \"terraform-20261230120454499800000002\"}]}", "RevisionId": "5f1947ac-3666-4013-a8b0-6f8a16496f07"}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function, aws_lambda_permission]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>X7i5XHyVWhO5D2xisfOQB5oP0XWhaOYxfqzFQNjOfKUh6yNG4hKC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120449035400000001</RoleName><RoleId>AROARZPUZDIKFTUJCTUS4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120449035400000001</Arn><CreateDate>2026-12-30T12:04:49.093360Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>vK6Z0cyjbsEDdrxuJCmiei5PxuCzsS89ZCbhnG73KdeLrxZdFTZG</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>IW93EQFA6p8to3MBpQ6qstA9VPKNM3y2eOw0xwO8u8yHfsKIZZOl</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120449035400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>1ewYehABsm29A0D8BJXtVi2paRys3GZPRNuic5zHsDT8ccK6JsC0</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
    - *id004
