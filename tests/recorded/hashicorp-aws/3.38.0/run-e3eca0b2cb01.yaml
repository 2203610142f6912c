asked:
  terraform: 1.15.5
  configurations:
    step1: "\n        provider \"aws\" {\n          region = \"eu-west-1\"\n          default_tags {\n            tags = { Owner = \"ops\" }\n          }\n        }\n        resource \"aws_security_group\" \"it\" {\n          name = \"it\"\n          tags = { Name = \"a\", Owner = \"ops\" }\n        }\n    "
  steps:
  - action: synthesise
    recorded:
    - attributes: {id: sg-e6344abe8e6600c65}
      resource: aws_security_group
      name: it
  - {action: plan}
  replayed: true
  log: 38479523a98c
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_security_group]
    invented:
    - [aws_security_group, arn]
    - [aws_security_group, egress]
    - [aws_security_group, ingress]
    - [aws_security_group, name_prefix]
    - [aws_security_group, owner_id]
    - [aws_security_group, vpc_id]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>66Xf7e7wSV9D2hd0658NLghwWPRyNPQ7NpyTpmBY5KX1Ow3UykOg</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 26
    - &id001
      name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nBJ9ABwXGW5q6rSJTxpk7ihn4klIfXBdoVAK0QU4xcqqF8Ci5OCu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 58
  - action: plan
    exit_status: 0
    planned: [aws_security_group]
    changes:
    - address: aws_security_group.it
      resource: aws_security_group
      differences:
      - path: [tags, Owner]
        after: '"ops"'
    calls:
    - *id001
    - name: DescribeSecurityGroups
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=DescribeSecurityGroups&GroupId.1=sg-e6344abe8e6600c65&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-e6344abe8e6600c65</groupId><ipPermissionsEgress/><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-ad09b8e757a7e4e2e</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><ownerId>123456789012</ownerId><groupName>it</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
      line: 88
