asked:
  terraform: 1.5.7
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VW1icCXCv5lr8CgPmKZvg8GbI7oejYrKkAlAInS1fvYYuL884ncS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=terraform-20261230115043927900000001&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-d24a719cad698f8b7</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-d24a719cad698f8b7</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-d24a719cad698f8b7&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-d24a719cad698f8b7&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-d24a719cad698f8b7&IpPermissions.1.FromPort=22&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=192.0.2.7/32&IpPermissions.1.ToPort=22&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-2aa8b26a85ea75683</securityGroupRuleId><groupId>sg-d24a719cad698f8b7</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><cidrIpv4>192.0.2.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - &id001
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-d24a719cad698f8b7&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-d24a719cad698f8b7</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-c98e70433dfff32d7</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-d24a719cad698f8b7</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230115043927900000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>22</fromPort><toPort>22</toPort><groups/><ipRanges><item><cidrIp>192.0.2.7/32</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6s9q15y2QcTHYftTzJ1fWWKkOOexuTWrSWPqMtU27RdTrcOUeQbf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>FZej07ccvGuONGbF3ZtZCSDbl2GpX5SpBt4rRdfa0v5q7pX2vNkT</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>t5IxkZKtAHfmqDk2LMfd0wzRNJfShwMWD69XYAPGfmFKtrYdba8k</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
