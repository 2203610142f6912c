asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_security_group" "web" {
      }

      resource "aws_security_group_rule" "it" {
        type = "ingress"
        security_group_id = aws_security_group.web.id
        cidr_blocks = ["192.0.2.7/32"]
        protocol = "tcp"
        from_port = 22
        to_port = 22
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
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1ahCk1gfil7XriaolHDdhO632Hp4ZfKj517nIQHCDwM1cK842A5n</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=terraform-20261230115032893800000001&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-cb12898b1b537b5a6</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-cb12898b1b537b5a6</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-cb12898b1b537b5a6&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-cb12898b1b537b5a6&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-cb12898b1b537b5a6&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=192.0.2.7/32&IpPermissions.1.ToPort=22&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-b6679b8b398866a87</securityGroupRuleId><groupId>sg-cb12898b1b537b5a6</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>192.0.2.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - &id001
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-cb12898b1b537b5a6&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-cb12898b1b537b5a6</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-483fb0614a247c671</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-cb12898b1b537b5a6</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230115032893800000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>192.0.2.7/32</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JYQE7ESV08pVU64UAJx1ElUCLMDHBmkDqDuzU0vMBmLVLRi8XXJC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
  - action: apply
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
    changes:
    - address: aws_security_group.web
      resource: aws_security_group
      differences:
      - path: [ingress, cidr_blocks]
        after: '"192.0.2.7/32"'
      - path: [ingress, description]
        after: '""'
      - path: [ingress, from_port]
        after: '22'
      - path: [ingress, ipv6_cidr_blocks]
        after: '[]'
      - path: [ingress, prefix_list_ids]
        after: '[]'
      - path: [ingress, protocol]
        after: '"tcp"'
      - path: [ingress, security_groups]
        after: '[]'
      - path: [ingress, self]
        after: 'false'
      - path: [ingress, to_port]
        after: '22'
      - path: [tags]
        after: '{}'
    - address: aws_security_group_rule.it
      resource: aws_security_group_rule
      differences:
      - path: [description]
        after: '""'
      - path: [ipv6_cidr_blocks]
        after: '[]'
      - path: [prefix_list_ids]
        after: '[]'
    calls:
    - *id001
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>mHKS3GjSM2yJ5PLkf0kTDeUdxZNvzKdi7yXptGkOGBktQKWCI24G</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qMEkcCcaStXsRTEWcRTtadMOr48E9OxO9C1RAndlSjSMCEW89WbO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
