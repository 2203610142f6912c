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
          variables = {} # assumed: the edit
        }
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>gnEuZIc4LnVPeSlYRr8JsOaJuSUVaCkTtC3TPyUPSudIYyLkOlvE</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"lambda.amazonaws.com"}}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261230115645655500000001</RoleName><RoleId>AROARZPUZDIKEP2HOD7RG</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230115645655500000001</Arn><CreateDate>2026-12-30T11:56:45.706040Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>4bLnjgUDs66yWQWkdj0YrvWhUjshgidYBFWAIBfoNMFe6ITO15rF</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230115645655500000001</RoleName><RoleId>AROARZPUZDIKEP2HOD7RG</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230115645655500000001</Arn><CreateDate>2026-12-30T11:56:45.706040Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>ytnMgFUNY79UnOMy0th2pvztZrIBZBrS0T6W8MtWiKUtqWa9SNDZ</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>Qoema317ls2yEOLJvh2i5ERbV5C1Dt0bytHDfBJXhhWZYAmyH8HE</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>TlENrctUd83edm01UvBWgidirM65R0T0fMSRj90AM9RmjDwglbNO</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - name: POST /2015-03-31/functions
      status: 201
      request: |
        /2015-03-31/functions?
        {"Code":{"ZipFile":"UEsDBBQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAZXhhbXBsZS50eHRleGFtcGxlClBLAQIUAxQAAAAAAAAAIQDdZAlSCAAAAAgAAAALAAAAAAAAAAAAAACAAQAAAABleGFtcGxlLnR4dFBLBQYAAAAAAQABADkAAAAxAAAAAAA="},"Description":"","FunctionName":"example1","Handler":"index.handler","MemorySize":128,"PackageType":"Zip","Publish":false,"Role":"arn:aws:iam::123456789012:role/terraform-20261230115645655500000001","Runtime":"python3.9","Timeout":3}
        Content-Type: application/json
        Connection: close
      answer: |2-

        server: amazon.com
        status: 201
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T11:56:46.461424000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230115645655500000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}}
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
        {"Configuration": {"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T11:56:46.461424000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230115645655500000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}, "Code": {"Location": "https://awslambda-us-east-1-tasks.s3.us-east-1.amazonaws.com/example1-07088734-410e-4cff-990d-bbeb853a7c5e", "RepositoryType": "S3"}}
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
        {"Versions": [{"CodeSha256": "uMVHgRcWsBcIkbG1pOtjZXGArkK3WTvquuFI+QyAjGY=", "CodeSize": 128, "Description": "", "FunctionArn": "arn:aws:lambda:us-east-1:123456789012:function:example1:$LATEST", "FunctionName": "example1", "Handler": "index.handler", "LastModified": "2026-12-30T11:56:46.461424000Z", "MemorySize": 128, "Role": "arn:aws:iam::123456789012:role/terraform-20261230115645655500000001", "Runtime": "python3.9", "State": "Active", "PackageType": "Zip", "KMSKeyArn": null, "Timeout": 3, "Version": "$LATEST", "VpcConfig": null, "Layers": [], "SigningProfileVersionArn": null, "SigningJobArn": null, "TracingConfig": {"Mode": "PassThrough"}, "Architectures": ["x86_64"], "EphemeralStorage": {"Size": 512}, "SnapStart": {"ApplyOn": "None", "OptimizationStatus": "Off"}, "LastUpdateStatus": "Successful"}]}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ABEtxNTnzNMoT4XnBlsKvXJoLIEeudaJHbl3hFg0c6f0v7YfFS4X</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230115645655500000001</RoleName><RoleId>AROARZPUZDIKEP2HOD7RG</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230115645655500000001</Arn><CreateDate>2026-12-30T11:56:45.706040Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>spDxo6ApB4HqGWKh12xRK1GHYZxiKCvQnKMX7Uc6i0WoFRFlzLNC</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>HaqEP18tp6U7h8twZ2KTTeNil4MW9cWFGLykBvcC9oRkrTrEMBss</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>OuRCifpL6xxaJPw6tJATDVsKaYFsxNfv71p04efCFySnP0RUmF3q</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [aws_iam_role, aws_lambda_function]
    changes:
    - address: aws_lambda_function.example
      resource: aws_lambda_function
      differences:
      - path: [environment]
        after: '{"variables": null}'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JdY33CnOooW5eU3NGS1iCjpOWtuc4g37hXkxMwQuxV5NFCE0YeB5</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230115645655500000001</RoleName><RoleId>AROARZPUZDIKEP2HOD7RG</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230115645655500000001</Arn><CreateDate>2026-12-30T11:56:45.706040Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>xObnrsosKOXj8PS3EwwKyFl0EQlgpFXCP8c2YVt172I8v3EUyn3j</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>nIC69eT8LyznmUArprlvK9gGQFUK9Pme0vlAOQWwqnIVek6VcBTJ</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>lCq9gVOmcbDXNsGHZFiEGA03aTWNXPw1HiDqg3GnnyxxNua7ZW4I</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
  - action: apply
    exit_status: 1
    errors:
    - {summary: At least one field is expected inside environment, resource: aws_lambda_function, line: 1, code: 'resource "aws_lambda_function" "example" { # assumed: the report gives no whole resource'}
    planned: [aws_iam_role, aws_lambda_function]
    log: |-
      Plan: 0 to add, 1 to change, 0 to destroy.
      aws_lambda_function.example: Modifying... [id=example1]
      aws_lambda_function.example: Modifications errored after 0s
      Error: At least one field is expected inside environment
        with aws_lambda_function.example,
        on main.tf line 1: resource "aws_lambda_function" "example" { # assumed: the report gives no whole resource
    changes:
    - address: aws_iam_role.assumed_aws_lambda_function_example_role_1
      resource: aws_iam_role
      differences:
      - path: [tags]
        after: '{}'
    - address: aws_lambda_function.example
      resource: aws_lambda_function
      differences:
      - path: [environment]
        after: '{"variables": null}'
      - path: [layers]
        after: '[]'
      - path: [tags]
        after: '{}'
    calls:
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261230115645655500000001</RoleName><RoleId>AROARZPUZDIKEP2HOD7RG</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261230115645655500000001</Arn><CreateDate>2026-12-30T11:56:45.706040Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22lambda.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>km3g49RuiT2rwridNo1teMb0U69Z8BIMv5IxLop5qboPQ6XXlyEd</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>kmaZ0BTpDk611gV2PLGyuJttzp4FGCBIbFaC5e4Efa9U7K7OXc93</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261230115645655500000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>eny0gvPsmpo3lEDKlKP1a1B41yWcJINr72INodQfrC9qVVXYlCZj</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    - *id001
    - *id002
    - *id003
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ECcdoHQbnlSvqQQtktgs1yjUksP3T9YdTqMK3ZRST57rTo0gm7oh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
