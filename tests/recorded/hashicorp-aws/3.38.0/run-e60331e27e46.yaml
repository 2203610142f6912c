asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }

      resource "aws_iam_role" "it" {
        assume_role_policy = local.assumed_var_policy # assumed: refers to a placeholder
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      locals {
        assumed_var_policy = jsonencode({ Statement = [{ Resource = "*" }] }) # assumed: placeholder for var.policy
      }
  steps:
  - {action: apply}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.CreateDate}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_iam_role]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>hmkIKiK4p5vupwmSBRB3KXxVOBldiiViBVGveYgqK9YbTM8y7DX8</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Resource":"*"}]}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261231013757075900000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013757075900000001</RoleName><RoleId>AROARZPUZDIKDHFZOKGTF</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013757075900000001</Arn><CreateDate>2026-12-31T01:37:57.222528Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>BLEvxvMlHA1Q512yZ5SdKAJdEIYT66uUgXsVL3xTbjc890Z6ZIxs</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261231013757075900000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013757075900000001</RoleName><RoleId>AROARZPUZDIKDHFZOKGTF</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013757075900000001</Arn><CreateDate>2026-12-31T01:37:57.222528Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>oyytz4kaEvHGc7ekG09sK0vm34gJubXiD5MZXQelFcv3oBpqOpmk</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261231013757075900000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>YAFp3oUQ2YH9cfVQwZJpdM1CsEqsVp4eDLVL8slhUPKoxvA8to6A</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261231013757075900000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>4rODNE2QIHtmiTcb1WvNHNDNnFNHgWyVnfu9fA8VCODdkbmeVrAb</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    began: true
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ReadResource call. The plugin logs may contain more details.', resource: aws_iam_role, line: 7, code: 'resource "aws_iam_role" "it" {'}
    panic: &id001
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/terraform-providers/terraform-provider-aws/aws.resourceAwsIamRoleRead, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).read, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).RefreshWithoutUpgrade, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ReadResource, github.com/hashicorp/terraform-plugin-go/tfprotov5/server.(*server).ReadResource, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ReadResource_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: resource_aws_iam_role.go:284
    planned: [aws_iam_role]
    log: |2-

      Error: The terraform-provider-aws_v3.38.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>pPGc9Au9Gtd7ELDOx13Tg5veRC9PqRdlE1pt3Y2YjwkzEORBkDIN</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261231013757075900000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013757075900000001</RoleName><RoleId>AROARZPUZDIKDHFZOKGTF</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013757075900000001</Arn><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>kF3eVQLErMZfnO5TCdcpJb4qeQvodw2j0r2fWl0zPu0lQ5ybUvTN</RequestId></ResponseMetadata></GetRoleResponse>
      spoiled: true
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_iam_role]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>NtqeephOB7o4noaV8rV2aJu3ppQ9OyOWaQT6CmpQ5erWqasFmOor</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Resource":"*"}]}&MaxSessionDuration=3600&Path=/&RoleName=terraform-20261231013814602400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013814602400000001</RoleName><RoleId>AROARZPUZDIKHWJRFK3C4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013814602400000001</Arn><CreateDate>2026-12-31T01:38:14.834016Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>XTBcyHstskdrGMmlGLN5IXPZ4XIW42Zr8k4iGe6Ew1sZqaIDr3Zp</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261231013814602400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013814602400000001</RoleName><RoleId>AROARZPUZDIKHWJRFK3C4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013814602400000001</Arn><CreateDate>2026-12-31T01:38:14.834016Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>KtXvj8SZEUnI7lso08B0EU87i7kynR5ddDRSansAkby9TMSpYp93</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=terraform-20261231013814602400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>50O00LMjYLneBRGMbIla44eDIMUWSv87ilDUegEt8ssKNn2U4M8e</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=terraform-20261231013814602400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>ZYJQI1eGxC42pu44xpmE9jGpjxq0av1d3fCgKI4QrwjhrlDtcEoG</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    began: true
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ReadResource call. The plugin logs may contain more details.', resource: aws_iam_role, line: 7, code: 'resource "aws_iam_role" "it" {'}
    panic: *id001
    planned: [aws_iam_role]
    log: |2-

      Error: The terraform-provider-aws_v3.38.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Y4nWHmNgK7FmNKai6OT5lJHLgBGLj07nsre8aX6OfauaSPikj0eG</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=terraform-20261231013814602400000001&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>terraform-20261231013814602400000001</RoleName><RoleId>AROARZPUZDIKHWJRFK3C4</RoleId><Arn>arn:aws:iam::123456789012:role/terraform-20261231013814602400000001</Arn><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Resource%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>G0WwQVp2tMPLrbO1KgTLQ3oEZqpFaWXpXkcVKuhRKD44DliutIDu</RequestId></ResponseMetadata></GetRoleResponse>
      spoiled: true
