asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_security_group" "portal" {
        name   = "portal"
        vpc_id = aws_vpc.office.id

        ingress {
          protocol    = "tcp"
          from_port   = 2222
          to_port     = 2222
          cidr_blocks = ["10.70.0.0/16"]
        }
      }

      locals {
        partners = ["198.51.100.7/32", "203.0.113.9/32"]
      }

      resource "aws_vpc_security_group_ingress_rule" "partner" {
        for_each          = toset(local.partners)
        security_group_id = aws_security_group.portal.id
        cidr_ipv4         = each.value
        ip_protocol       = "tcp"
        from_port         = 8443
        to_port           = 8443
      }

      resource "aws_vpc" "office" { # assumed: an apply needs it
        cidr_block = "10.0.0.0/16"
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.16.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_vpc, aws_security_group, aws_vpc_security_group_ingress_rule]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>c9HVgE07oyTBVcfhWOPkRTfAPVzX25G0AMv8oVHxjsCMiWXvyALl</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.0.0.0/16&InstanceTenancy=default&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-ee23b60feefe3934f</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - &id001
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-22ac99f0347fa7deb
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-ee23b60feefe3934f</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id002
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-22ac99f0347fa7deb
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-22ac99f0347fa7deb</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id003
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-22ac99f0347fa7deb
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-22ac99f0347fa7deb</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id004
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-22ac99f0347fa7deb
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-22ac99f0347fa7deb</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id005
      name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-22ac99f0347fa7deb&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-6762a8d4c3ebafa1f</networkAclId><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - &id006
      name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-22ac99f0347fa7deb&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-88b63f37e1ed6b3f7</routeTableAssociationId><routeTableId>rtb-464bfd65168e88978</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-464bfd65168e88978</routeTableId><routeSet><item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - &id007
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-22ac99f0347fa7deb&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-f15c9030aef7d484d</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f15c9030aef7d484d</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=portal&Version=2016-11-15&VpcId=vpc-22ac99f0347fa7deb
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-b5efbe74f7c41e880</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-b5efbe74f7c41e880</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-b5efbe74f7c41e880&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-b5efbe74f7c41e880&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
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
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-b5efbe74f7c41e880&IpPermissions.1.FromPort=2222&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.70.0.0/16&IpPermissions.1.ToPort=2222&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-2aa91a1ca98591d0c</securityGroupRuleId><groupId>sg-b5efbe74f7c41e880</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><cidrIpv4>10.70.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-b5efbe74f7c41e880&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-b5efbe74f7c41e880</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-b5efbe74f7c41e880</securityGroupArn><ownerId>123456789012</ownerId><groupName>portal</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><groups/><ipRanges><item><cidrIp>10.70.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-b5efbe74f7c41e880&IpPermissions.1.FromPort=8443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=198.51.100.7/32&IpPermissions.1.ToPort=8443&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-f06d68b706272d638</securityGroupRuleId><groupId>sg-b5efbe74f7c41e880</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>198.51.100.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-b5efbe74f7c41e880&IpPermissions.1.FromPort=8443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=203.0.113.9/32&IpPermissions.1.ToPort=8443&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-36d63335b996d1323</securityGroupRuleId><groupId>sg-b5efbe74f7c41e880</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>203.0.113.9/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc, aws_security_group, aws_vpc_security_group_ingress_rule]
    changes: &id008
    - address: aws_security_group.portal
      resource: aws_security_group
      differences:
      - path: [ingress, description]
        before: '""'
      - path: [ingress, cidr_blocks]
        before: '"198.51.100.7/32"'
      - path: [ingress, cidr_blocks]
        before: '"203.0.113.9/32"'
      - path: [ingress, from_port]
        before: '8443'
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
        before: '8443'
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HmGVu7PEG0shMpLr0qpTPOGFZa38cvE0NfwI6GICiV0dXN5bH3dg</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
    - *id007
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-b5efbe74f7c41e880&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-b5efbe74f7c41e880</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-22ac99f0347fa7deb</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-b5efbe74f7c41e880</securityGroupArn><ownerId>123456789012</ownerId><groupName>portal</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><groups/><ipRanges><item><cidrIp>10.70.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><groups/><ipRanges><item><cidrIp>198.51.100.7/32</cidrIp></item><item><cidrIp>203.0.113.9/32</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: DescribeSecurityGroupRules
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-f06d68b706272d638&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-f06d68b706272d638</securityGroupRuleId><groupId>sg-b5efbe74f7c41e880</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>198.51.100.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
    - name: DescribeSecurityGroupRules
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-36d63335b996d1323&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-36d63335b996d1323</securityGroupRuleId><groupId>sg-b5efbe74f7c41e880</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>203.0.113.9/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_vpc, aws_security_group, aws_vpc_security_group_ingress_rule]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bdQmvgSt0DqN8Fcv5DRoPOv8fFXFNC7JFHocSlXao2yI7woFUX28</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.0.0.0/16&InstanceTenancy=default&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-3631c5926ab530d02</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - &id009
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a9fb0ac9f630eafea
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-3631c5926ab530d02</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id010
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a9fb0ac9f630eafea
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a9fb0ac9f630eafea</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id011
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a9fb0ac9f630eafea
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a9fb0ac9f630eafea</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id012
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a9fb0ac9f630eafea
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a9fb0ac9f630eafea</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id013
      name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a9fb0ac9f630eafea&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-906f9d920b6c3bfd6</networkAclId><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - &id014
      name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a9fb0ac9f630eafea&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-3d1fab9c4c06ff827</routeTableAssociationId><routeTableId>rtb-0fd93680e918abd97</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-0fd93680e918abd97</routeTableId><routeSet><item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - &id015
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a9fb0ac9f630eafea&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-f1d1c1eefef673699</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-f1d1c1eefef673699</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=portal&Version=2016-11-15&VpcId=vpc-a9fb0ac9f630eafea
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-811ad2f65abaecb56</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-811ad2f65abaecb56</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-811ad2f65abaecb56&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-811ad2f65abaecb56&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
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
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-811ad2f65abaecb56&IpPermissions.1.FromPort=2222&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.70.0.0/16&IpPermissions.1.ToPort=2222&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-31d16bee7fc3a7905</securityGroupRuleId><groupId>sg-811ad2f65abaecb56</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><cidrIpv4>10.70.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-811ad2f65abaecb56&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-811ad2f65abaecb56</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-811ad2f65abaecb56</securityGroupArn><ownerId>123456789012</ownerId><groupName>portal</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><groups/><ipRanges><item><cidrIp>10.70.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-811ad2f65abaecb56&IpPermissions.1.FromPort=8443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=198.51.100.7/32&IpPermissions.1.ToPort=8443&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-3e3e4892d3775c077</securityGroupRuleId><groupId>sg-811ad2f65abaecb56</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>198.51.100.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - name: AuthorizeSecurityGroupIngress
      status: 200
      request: |
        /?
        Action=AuthorizeSecurityGroupIngress&GroupId=sg-811ad2f65abaecb56&IpPermissions.1.FromPort=8443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=203.0.113.9/32&IpPermissions.1.ToPort=8443&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-21d4f3f12c848e185</securityGroupRuleId><groupId>sg-811ad2f65abaecb56</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>203.0.113.9/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc, aws_security_group, aws_vpc_security_group_ingress_rule]
    changes: *id008
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qryWN8XDpAYPgOQU5Oxdr2b31lISR7NdXeeqgKWnySabtRE8DqSS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id009
    - *id010
    - *id011
    - *id012
    - *id013
    - *id014
    - *id015
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-811ad2f65abaecb56&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-811ad2f65abaecb56</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a9fb0ac9f630eafea</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-811ad2f65abaecb56</securityGroupArn><ownerId>123456789012</ownerId><groupName>portal</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>2222</fromPort><toPort>2222</toPort><groups/><ipRanges><item><cidrIp>10.70.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item><item><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><groups/><ipRanges><item><cidrIp>198.51.100.7/32</cidrIp></item><item><cidrIp>203.0.113.9/32</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: DescribeSecurityGroupRules
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-3e3e4892d3775c077&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-3e3e4892d3775c077</securityGroupRuleId><groupId>sg-811ad2f65abaecb56</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>198.51.100.7/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
    - name: DescribeSecurityGroupRules
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-21d4f3f12c848e185&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-21d4f3f12c848e185</securityGroupRuleId><groupId>sg-811ad2f65abaecb56</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>8443</fromPort><toPort>8443</toPort><cidrIpv4>203.0.113.9/32</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
