asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_lambda_function" "example" { # assumed: the report gives no whole resource
        filename = "function.zip"
        handler = "index.handler"
        runtime = "python3.9"
        function_name = "example1" # assumed: required
        role = aws_iam_role.assumed_aws_lambda_function_example_role_1.arn # assumed: it must exist # assumed: required
      }

      resource "aws_iam_role" "assumed_aws_lambda_function_example_role_1" { # assumed: an apply needs it
        assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
    step2: |
      resource "aws_lambda_function" "example" { # assumed: the report gives no whole resource
        filename = "function.zip"
        handler = "index.handler"
        runtime = "python3.9"
        function_name = "example1" # assumed: required
        role = aws_iam_role.assumed_aws_lambda_function_example_role_1.arn # assumed: it must exist # assumed: required
        environment { # assumed: required
          variables = one([terraform_data.later_3.output]) # assumed: the edit
        }
      }

      resource "aws_iam_role" "assumed_aws_lambda_function_example_role_1" { # assumed: an apply needs it
        assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }] })
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_3" {
        input = { example4 = "example4" }
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
        }
      }
  steps:
  - action: apply
    role: setup
    fixtures:
    - {path: function.zip, kind: base64, value: UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA=}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>4zijY4juqZr4LAb0dfHSC5rf9NrCCOuzonnuRm5x22cjcZKLKmxP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>IKJFZnC4cuhdFPEXmcnBU6UejrXsapXRHuE29qxuGOgOBXgeMNTX</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>79jOExvIzdiG4rxz17bkZcWjd2yZoUbE3HsxrQi4c5hIiBH2MC54</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>A7CeCKd2nKF5mRukR4oCVt5O8bmjISIpaIU56s4eAOlRQnOBMNiE</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>4LA33aDYn9Z1YOJGBzTIV9OXDObJSbfssdb7hAR2CV5ByAiLYheb</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - name: POST /2015-03-31/functions
      status: 201
      request: |
        /2015-03-31/functions?
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"Description":"","FunctionName":"example1","Handler":"index.handler","MemorySize":128,"PackageType":"Zip","Publish":false,"Role":"arn:aws:iam::123456789012:role/terraform-20261230120220225600000001","Runtime":"python3.9","Timeout":3}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}}
    - &id001
      name: GET /2015-03-31/functions/example1
      status: 200
      request: |
        /2015-03-31/functions/example1?

        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/example1-a0b214ea-44f8-4742-9356-15b4a7d0e314", "RepositoryType": "S3"}}
    - &id002
      name: GET /2015-03-31/functions/example1/versions?MaxItems=10000
      status: 200
      request: |
        /2015-03-31/functions/example1/versions?MaxItems=10000

        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1:$LATEST", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
    - &id003
      name: GET /2020-06-30/functions/example1/code-signing-config
      status: 200
      request: |
        /2020-06-30/functions/example1/code-signing-config?

        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSigningConfigArn": null, "FunctionName": "example1"}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bdVwD28XdZTt515L8HyLC68dwhq2EgRbqKkuh1VWec7IOK3OuDDz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>lKaBbwmgnhmwVSzgXQE2BQoQRQYGhVPbTLbM3smcKWrIIunewR8F</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>rxLLeUYEPEKYHsxUdthdI4Ak7qTOSW05KgIzGOFH3OiY2Paa2dcE</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>f36oZEHmt0HutJ6usRdUdSb9evrmTPH5MOmTsDwdmsE3nHGw2bgz</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function, terraform_data]
    changes:
    - address: aws_lambda_function.example
      resource: aws_lambda_function
      differences:
      - path: [environment, variables]
        after: (known after apply)
    - {address: terraform_data.later_3, resource: terraform_data, action: create}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>zk82qFRPgu5SGy8tkEWEBHVmlEeIMesNwTrJ4KolLGrt9uoAcAnU</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>UXfYjZudGG0nX4iXe6Fez8rCO5DuWlyFz2l30m32OaacNKr2vFyX</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>FJUDXTz9FQcEx3dy4qE5Gkxkq0vdIkonzWuMgNHDYHcD8dh9Kzgf</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>ZbfW0428ABsXGwM4ZSJl1BgPfBvZxUX1KO1m9s5cEffQfjjffnvZ</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
  - action: apply
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function, terraform_data]
    changes:
    - address: aws_iam_role.assumed_aws_lambda_function_example_role_1
      resource: aws_iam_role
      differences:
      - path: [tags]
        after: '{}'
    - address: aws_lambda_function.example
      resource: aws_lambda_function
      differences:
      - path: [environment, variables, example4]
        after: '"example4"'
      - path: [layers]
        after: '[]'
      - path: [tags]
        after: '{}'
    calls:
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>l3Nkzig10s6chwlREqpCWpsrwZJW35R3hnEaeWgKlvfMlSdU5ErR</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>G9lplnLZf5PJWma2GYP7a0E9mSibu7jLxc6zuryETrjYg3Asfu9p</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>tYJ2pfxbr2uPSayzNUVhD503ijOpDQb25lwL9AoUFUt0sST1By1N</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>00drFzHnZy3jMWiU78Y39eztzHoCWog5NRFDXZ40S41wxF6wVUcC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: PUT /2015-03-31/functions/example1/configuration
      status: 200
      request: |
        /2015-03-31/functions/example1/configuration?
        {"Environment":{"Variables":{"example4":"example4"}}}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"example4": "example4"}}}
    - &id004
      name: GET /2015-03-31/functions/example1
      status: 200
      request: |
        /2015-03-31/functions/example1?

        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"example4": "example4"}}}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/example1-a0b214ea-44f8-4742-9356-15b4a7d0e314", "RepositoryType": "S3"}}
    - &id005
      name: GET /2015-03-31/functions/example1/versions?MaxItems=10000
      status: 200
      request: |
        /2015-03-31/functions/example1/versions?MaxItems=10000

        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1:$LATEST", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T12:02:21.013589000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230120220225600000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful", "Environment": {"Variables": {"example4": "example4"}}}]}
    - *id003
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, aws_iam_role, aws_lambda_function]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>iN3Kyn0MdlIm2rQP05wupsC8yiKg4VMz46nVH79IyKkWqkOyziSp</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230120220225600000001</RoleName><RoleId>AROARZPUZDIKAPDXI5PKL</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230120220225600000001</Arn><CreateDate>2026-12-30T12:02:20.281004Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>gmTFEZxmvnwrBdIvC2qs1vUGdreH33yAMV7dBTnIA7CLZTtUefNd</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>QCJj2c8mGojnOuQuZrJRkliN0VhIG9Q2az0eDnOOVi3OIakRjsOK</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230120220225600000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>d8IBWx8A2buF8N6HgR9OB7VxpyaMPm4cWmPVnIL5k1n4FEduSlYl</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id004
    - *id005
    - *id003
