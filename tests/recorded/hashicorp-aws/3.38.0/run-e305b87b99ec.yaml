asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_vpc" "shared" {
        cidr_block = local.cidr

        tags = {
          Name  = "shared"
          Owner = "netops"
        }
      }

      provider "aws" {
        region = var.region
        default_tags {
          tags = {
            Owner = "netops"
            Stage = var.stage
          }
        }
      }

      variable "region" {
        default = "us-east-1" # assumed: placeholder for var.region
      }

      variable "stage" {
        default = "example3" # assumed: placeholder for var.stage
      }

      locals {
        cidr = "10.1.0.0/16" # assumed: placeholder for local.cidr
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
    planned: [aws_vpc]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>dk223PsNAa5rknKzCiDvD3uEw24SVhn0CgbFAe2qQSgiU8tbgd1W</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.1.0.0/16&InstanceTenancy=default&TagSpecification.1.ResourceType=vpc&TagSpecification.1.Tag.1.Key=Owner&TagSpecification.1.Tag.1.Value=netops&TagSpecification.1.Tag.2.Key=Stage&TagSpecification.1.Tag.2.Value=example3&TagSpecification.1.Tag.3.Key=Name&TagSpecification.1.Tag.3.Value=shared&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-5b37175e01f053a78</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>netops</value></item><item><key>Stage</key><value>example3</value></item><item><key>Name</key><value>shared</value></item></tagSet><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - &id001
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-d1d2c6f4bfed6efa8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-5b37175e01f053a78</associationId><cidrBlock>10.1.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>netops</value></item><item><key>Stage</key><value>example3</value></item><item><key>Name</key><value>shared</value></item></tagSet><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><state>available</state><cidrBlock>10.1.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id002
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-d1d2c6f4bfed6efa8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id003
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-d1d2c6f4bfed6efa8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id004
      name: DescribeVpcClassicLink
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLink&Version=2016-11-15&VpcId.1=vpc-d1d2c6f4bfed6efa8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><classicLinkEnabled>false</classicLinkEnabled><tagSet><item><key>Owner</key><value>netops</value></item><item><key>Stage</key><value>example3</value></item><item><key>Name</key><value>shared</value></item></tagSet><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId></item></vpcSet><requestId>request-id</requestId></DescribeVpcClassicLinkResponse>
    - &id005
      name: DescribeVpcClassicLinkDnsSupport
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLinkDnsSupport&Version=2016-11-15&VpcIds.1=vpc-d1d2c6f4bfed6efa8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkDnsSupportResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcs><item><classicLinkDnsSupported>false</classicLinkDnsSupported><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId></item></vpcs><requestId>request-id</requestId></DescribeVpcClassicLinkDnsSupportResponse>
    - &id006
      name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-d1d2c6f4bfed6efa8&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-eb78095051b946134</networkAclId><tagSet/><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - &id007
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-d1d2c6f4bfed6efa8&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-cc973dd7bb88ae571</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-cc973dd7bb88ae571</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - &id008
      name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-d1d2c6f4bfed6efa8&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-dc13fea8f5a597081</routeTableAssociationId><routeTableId>rtb-b9dfafd14ab62a051</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-b9dfafd14ab62a051</routeTableId><routeSet><item><destinationCidrBlock>10.1.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-d1d2c6f4bfed6efa8</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc]
    changes:
    - address: aws_vpc.shared
      resource: aws_vpc
      differences:
      - path: [tags, Owner]
        after: '"netops"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qeMSGjphCmof8XTIXwF7sJGT8g5YZ2vGGc4h3pL9oJosPP3WOTDM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
    - *id007
    - *id008
  - action: apply
    exit_status: 0
    planned: [aws_vpc]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>70cY232IUFb2A8DsmvPx6Li7nAtMory2x8KE8QDezKNml5Kw4Sip</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
    - *id007
    - *id008
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc]
    changes:
    - address: aws_vpc.shared
      resource: aws_vpc
      differences:
      - path: [tags, Owner]
        after: '"netops"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>d6vq3xDYRUlV6SGP0k1LL0X9qnmiv0B42HuIxoya4wIUf2JaAMVO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
    - *id007
    - *id008
