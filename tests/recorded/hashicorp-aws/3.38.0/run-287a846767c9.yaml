asked:
  terraform: 1.15.5
  configurations:
    step1: "\n        provider \"aws\" {\n          region = \"eu-west-1\"\n          default_tags {\n            tags = { Owner = \"ops\" }\n          }\n        }\n        resource \"aws_security_group\" \"it\" {\n          name = \"it\"\n          tags = { Name = \"a\", Owner = \"ops\" }\n        }\n    "
  steps:
  - {action: apply}
  - {action: plan}
  replayed: true
  log: 2d5ab61e9c14
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_security_group]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1qV3RoACODKWU9ld7h958QAQsT9S0KW7dgNmFCZuNTMaBQHu09hG</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 26
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>gXfB9OcHAnut2PPjrwLiigE4fyXqKa20iNtU3Mn95k9gNfMwBKhA</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 58
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ls6ghX25naGKj5uoE57bNAkeiTE1uDlZyDRsZdX3nZIRu7Aajv61</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 110
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XLmInSpdR61G7ol6iHdEP7fCcJJBmSB6Q5udC2qaeRakR4qxqnTt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 142
    - name: CreateSecurityGroup
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=CreateSecurityGroup&GroupDescription=Managed+by+Terraform&GroupName=it&TagSpecification.1.ResourceType=security-group&TagSpecification.1.Tag.1.Key=Name&TagSpecification.1.Tag.1.Value=a&TagSpecification.1.Tag.2.Key=Owner&TagSpecification.1.Tag.2.Value=ops&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-e6344abe8e6600c65</groupId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
      line: 193
    - name: DescribeSecurityGroups
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=DescribeSecurityGroups&GroupId.1=sg-e6344abe8e6600c65&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-e6344abe8e6600c65</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-ad09b8e757a7e4e2e</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><ownerId>123456789012</ownerId><groupName>it</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
      line: 226
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=RevokeSecurityGroupEgress&GroupId=sg-e6344abe8e6600c65&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
      line: 257
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=RevokeSecurityGroupEgress&GroupId=sg-e6344abe8e6600c65&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=%3A%3A%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
      line: 288
    - name: DescribeSecurityGroups
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=DescribeSecurityGroups&GroupId.1=sg-e6344abe8e6600c65&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-e6344abe8e6600c65</groupId><ipPermissionsEgress/><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-ad09b8e757a7e4e2e</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><ownerId>123456789012</ownerId><groupName>it</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
      line: 320
    - name: DescribeSecurityGroups
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=DescribeSecurityGroups&GroupId.1=sg-e6344abe8e6600c65&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-e6344abe8e6600c65</groupId><ipPermissionsEgress/><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-ad09b8e757a7e4e2e</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><ownerId>123456789012</ownerId><groupName>it</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
      line: 352
    began: true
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
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>66Xf7e7wSV9D2hd0658NLghwWPRyNPQ7NpyTpmBY5KX1Ow3UykOg</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 456
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>TfreproMasked0000001</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nBJ9ABwXGW5q6rSJTxpk7ihn4klIfXBdoVAK0QU4xcqqF8Ci5OCu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
      line: 488
    - name: DescribeSecurityGroups
      status: 200
      request: |-
        POST https://ec2.eu-west-1.amazonaws.com/
        Action=DescribeSecurityGroups&GroupId.1=sg-e6344abe8e6600c65&Version=2016-11-15
      answer: |-
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-e6344abe8e6600c65</groupId><ipPermissionsEgress/><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-ad09b8e757a7e4e2e</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-e6344abe8e6600c65</securityGroupArn><ownerId>123456789012</ownerId><groupName>it</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
      line: 518
