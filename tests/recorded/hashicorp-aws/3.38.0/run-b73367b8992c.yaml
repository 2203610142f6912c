asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "aws_security_group" "web" {
        ingress {
        protocol = "tcp"
        from_port = 22
        to_port = 22
        cidr_blocks = ["10.1.0.0/16"]
        }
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>gCi1Bp3btNndMsw4jj8n7BzbbuVlKX5AdVqTFUOrL8m8qcY7DGIt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=terraform-20261230122037408700000001&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-056fc598dd0203dd8</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-056fc598dd0203dd8</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-056fc598dd0203dd8&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-056fc598dd0203dd8&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-056fc598dd0203dd8&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.1.0.0/16&IpPermissions.1.ToPort=22&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-eae7c86eb52408976</securityGroupRuleId><groupId>sg-056fc598dd0203dd8</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>10.1.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-056fc598dd0203dd8&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=192.0.2.7/32&IpPermissions.1.ToPort=22&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-8e9b151c3daa4e812</securityGroupRuleId><groupId>sg-056fc598dd0203dd8</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>192.0.2.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - &id001
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-056fc598dd0203dd8&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-056fc598dd0203dd8</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-1a776d66116ace7fd</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-056fc598dd0203dd8</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230122037408700000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item><item><cidrIp>192.0.2.7/32</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
    changes:
    - address: aws_security_group.web
      resource: aws_security_group
      differences:
      - path: [ingress, description]
        before: '""'
      - path: [ingress, cidr_blocks]
        before: '"192.0.2.7/32"'
      - path: [ingress, from_port]
        before: '22'
      - path: [ingress, ipv6_cidr_blocks]
        before: '[]'
      - path: [ingress, prefix_list_ids]
        before: '[]'
      - path: [ingress, protocol]
        before: '"tcp"'
      - path: [ingress, security_groups]
        before: '[]'
      - path: [ingress, self]
        before: 'false'
      - path: [ingress, to_port]
        before: '22'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jcMl7wvi10IGCSzljhJAAM28WsC0l8V5CSVNVLttDxuUMhGSmQQB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
  - action: apply
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
    changes:
    - address: aws_security_group.web
      resource: aws_security_group
      differences:
      - path: [ingress, description]
        before: '""'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>IBxtz5lnkuUROuFZt9fa0hnGsmLI8dSoxZxTYwIxZdZMYTnkSZiX</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RevokeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupIngress&GroupId=sg-056fc598dd0203dd8&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=192.0.2.7/32&IpPermissions.1.ToPort=22&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>
    - &id002
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-056fc598dd0203dd8&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-056fc598dd0203dd8</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-1a776d66116ace7fd</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-056fc598dd0203dd8</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230122037408700000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>10.1.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_security_group, aws_security_group_rule]
    changes:
    - {address: aws_security_group_rule.it, resource: aws_security_group_rule, action: create}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nhonD0ymcfYSfeamEgJOD8ARUfv41lDI0FR78tRqa2CebdR257yI</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id002
