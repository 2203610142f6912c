asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_iam_role" "it" {
        name = "worker"
        assume_role_policy = local.assumed_var_policy # assumed: refers to a placeholder
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      locals {
        assumed_var_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Deny", Action = "*", Resource = "*" }] }) # assumed: placeholder for var.policy
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: apply}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: ResponseMetadata}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: ResponseMetadata.RequestId}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.Path}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.RoleName}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.RoleId}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.Arn}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.CreateDate}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.AssumeRolePolicyDocument}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9EvqS5EyovXHyDGrUkGcPOEy4y8woC5QzzaQCPFz0Bm1fv2Ysioi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"*","Effect":"Deny","Resource":"*"}],"Version":"2012-10-17"}&MaxSessionDuration=3600&Path=/&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>08x6RZeLY0k3jgG9dgWncqNWhay2QlXWQYXXOt7xWoiDrAn6QVDI</RequestId></ResponseMetadata></CreateRoleResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>YftJpJiFTQ5wdwTtSvIb3w8hc9MV8pHY7aalgrVypqQ1BCraJx6p</RequestId></ResponseMetadata></GetRoleResponse>
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>SJrTJMlYb0tlxkS0zPu63jXB2gPjNOqr6gV7AqAC7J2RkZaLmUi2</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>Z3AScCbcUCmjA3IHjFffsxeAlkUAbVB0w1znvTzIHvi5BVDhEH26</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    began: true
  - action: plan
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>IAfrikF2VYgWFegj7ZMpvVdKBL7qeWgcxKb2eabMjp3GwNSnBdEn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult></GetRoleResponse>
      spoiled: true
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>yIKr9TwtzYh728lHj0Lj1LyuEy91Wf6EwW0cL7YkXOvxJtoqx89S</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>HWRnJJfV5TWhFOWSVs11h4PZm90Z6TgDSbdUzZuIYDBoNiCKM9gi</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
  - action: plan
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>vrhdo1D9Gk64RS8ijYWOdMQGUv8qeQF1tAMk8O6M5QyEKlT3JiqK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata/></GetRoleResponse>
      spoiled: true
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>RJC1Toe7tV380F2XHWnKxjV0NNcWu2LWnBK2z0X3gvS7uB4ltDEt</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>FMP6rKBsDkYojAmOYConCvURyMkKjFeJCjclP33K9uxiWW2GFzWM</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
  - action: plan
    exit_status: 0
    planned: [aws_iam_role]
    changes:
    - address: aws_iam_role.it
      resource: aws_iam_role
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:iam::123456789012:role/worker"'
        after: (known after apply)
      - path: [create_date]
        before: '"2026-12-31T01:32:56Z"'
        after: (known after apply)
      - path: [description]
        before: '""'
      - path: [id]
        before: '"worker"'
        after: (known after apply)
      - path: [inline_policy]
        before: '[{"name": "", "policy": ""}]'
        after: (known after apply)
      - path: [managed_policy_arns]
        before: '[]'
        after: (known after apply)
      - path: [path]
        before: '""'
        after: '"/"'
      - path: [tags]
        before: '{}'
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
      - path: [unique_id]
        before: '"AROARZPUZDIKHYB4BLJ2R"'
        after: (known after apply)
      forced_by:
      - [path]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ANnDv7SG6TGKLhGsKjUpbbHLC8LyZXePN314gaEV2VHpWbtMlTnU</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><RoleName>worker</RoleName><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>2suTWYVHM6w3iFgJRsEPpw6Hoth5X8dFmxHuP3DUQxuNBegQQ9FO</RequestId></ResponseMetadata></GetRoleResponse>
      spoiled: true
    - name: ListRolePolicies
      status: 200
      request: |
        /?
        Action=ListRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>rKkcWltfgojUx3aiBgF3whoAx67ZJWbDFqmmEIfrIX4d5UrYjjV4</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - name: ListAttachedRolePolicies
      status: 200
      request: |
        /?
        Action=ListAttachedRolePolicies&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>1s2pfz3y4xvstW0zoTphLig6apmfSj8f3H7wBEGSBIC37FoNP9ni</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
  - action: plan
    exit_status: 1
    errors:
    - summary: |-
        reading inline policies for IAM role worker, error: InvalidParameter: 1 validation error(s) found.
        - minimum field size of 1, ListRolePoliciesInput.RoleName.
      resource: aws_iam_role
      line: 1
      code: resource "aws_iam_role" "it" {
    planned: [aws_iam_role]
    log: |-
      aws_iam_role.it: Refreshing state... [id=worker]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: reading inline policies for IAM role worker, error: InvalidParameter: 1 validation error(s) found.
      - minimum field size of 1, ListRolePoliciesInput.RoleName.
        with aws_iam_role.it,
        on main.tf line 1: resource "aws_iam_role" "it" {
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>dkfXIxif9o8TizLvqnGg8GOHSaVChF9qOPUJYxcbNWLbDEh7HgrR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetRole
      status: 200
      request: |
        /?
        Action=GetRole&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleId>AROARZPUZDIKHYB4BLJ2R</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:32:56.896182Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22%2A%22%2C%22Effect%22%3A%22Deny%22%2C%22Resource%22%3A%22%2A%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>Fb8hj7eragQarb5by1ZI6RrPaCJoh0OFgGyqE6MeMRRnxslXwwVO</RequestId></ResponseMetadata></GetRoleResponse>
      spoiled: true
