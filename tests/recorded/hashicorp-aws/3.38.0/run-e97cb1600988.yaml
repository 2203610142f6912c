asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_iam_role" "it" {
        name = "worker"
        assume_role_policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = "*" }] })
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws" }
        }
      }
  steps:
  - {action: apply}
  - action: plan
    spoil: {call: GetRole, kind: drop, field: GetRoleResult.Role.Path}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>SgSIsOY8l9mEtb426FBEwjmR64E7jGqIQxK8cZLhqtQ6cCltDfuz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateRole
      status: 200
      request: |
        /?
        Action=CreateRole&AssumeRolePolicyDocument={"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":"*"}]}&MaxSessionDuration=3600&Path=/&RoleName=worker&Version=2010-05-08
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKG4RKJ5A66</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:40:31.155331Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>VfrRJQgf9uJYVrIwvb183KSkfmz49Qoi4kAkfT7jEQriO4NIfAlv</RequestId></ResponseMetadata></CreateRoleResponse>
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
        <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>worker</RoleName><RoleId>AROARZPUZDIKG4RKJ5A66</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:40:31.155331Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>WkNIE8H9hcMmVF8Slh4mZzRt5lrlRWF4t8aPIqUspG0YGGaXAxyO</RequestId></ResponseMetadata></GetRoleResponse>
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
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>NXhJNsIlecW81MsfUGrzIHtDnA4sShqeUIKTao6v5zKF8MGz5LII</RequestId></ResponseMetadata></ListRolePoliciesResponse>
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
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>btyYsy1ZRZfQbunGwNPw6LlXyWtFJgIhzCd9YgDWSaxoxVjnREwB</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
    began: true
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
        before: '"2026-12-31T01:40:31Z"'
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
        before: '"AROARZPUZDIKG4RKJ5A66"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aOoo2LT7zd8bYGPxuoJfjYnLRXsMlSVaT6f5OzWoZmUoggRjcqpO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <?xml version="1.0" encoding="utf-8"?><GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><RoleName>worker</RoleName><RoleId>AROARZPUZDIKG4RKJ5A66</RoleId><Arn>arn:aws:iam::123456789012:role/worker</Arn><CreateDate>2026-12-31T01:40:31.155331Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%22%2A%22%7D%5D%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>QLfyNI6FuSF9pRtryd1YxnEMinoa8uUih1tgNPvYcwvOwF1U2h3f</RequestId></ResponseMetadata></GetRoleResponse>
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
        <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>mrwSzQ2Hunhr5LarJTpD6mEJEEn86P3oIEeXc3ihYrzk0wgrybSx</RequestId></ResponseMetadata></ListRolePoliciesResponse>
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
        <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>qBfC8WDfnb3MIkT5lUT7049o3bjrUdYOo9ipCjIFQrfwGYGDo6Ht</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
