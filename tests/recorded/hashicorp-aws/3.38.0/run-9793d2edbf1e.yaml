asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_vpc" "v" {
        cidr_block = "192.168.0.0/16"
      }
      resource "aws_subnet" "it" {
        vpc_id = aws_vpc.v.id
        cidr_block = "172.16.1.0/24"
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: "error creating subnet: InvalidSubnet.Range: The CIDR '172.16.1.0/24' is invalid.\n\tstatus code: 400, request id: request-id"
      resource: aws_subnet
      line: 4
      code: resource "aws_subnet" "it" {
    planned: [aws_vpc, aws_subnet]
    log: "aws_subnet.it: Creating...\naws_subnet.it: Creation errored after 1s\nError: error creating subnet: InvalidSubnet.Range: The CIDR '172.16.1.0/24' is invalid.\n\tstatus code: 400, request id: request-id\n  with aws_subnet.it,\n  on main.tf line 4: resource \"aws_subnet\" \"it\" {"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LAQOFByEjScjNIjAykeCT1yJmQdLOsNtD1ROYIbyfKjmM24308iE</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=192.168.0.0/16&InstanceTenancy=default&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-5a9bb7eda3edacdea</associationId><cidrBlock>192.168.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId><state>available</state><cidrBlock>192.168.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-5a9bb7eda3edacdea</associationId><cidrBlock>192.168.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId><state>available</state><cidrBlock>192.168.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-826008a6fec9808f3</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-826008a6fec9808f3</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - name: DescribeVpcClassicLink
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLink&Version=2016-11-15&VpcId.1=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><classicLinkEnabled>false</classicLinkEnabled><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId></item></vpcSet><requestId>request-id</requestId></DescribeVpcClassicLinkResponse>
    - name: DescribeVpcClassicLinkDnsSupport
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLinkDnsSupport&Version=2016-11-15&VpcIds.1=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkDnsSupportResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcs><item><classicLinkDnsSupported>false</classicLinkDnsSupported><vpcId>vpc-826008a6fec9808f3</vpcId></item></vpcs><requestId>request-id</requestId></DescribeVpcClassicLinkDnsSupportResponse>
    - name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-826008a6fec9808f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-80dee3d8ba1c7be00</networkAclId><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-826008a6fec9808f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-0a507558e0a6a84fd</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-0a507558e0a6a84fd</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-826008a6fec9808f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-a185e28b5230c6cd6</routeTableAssociationId><routeTableId>rtb-dea45de0fbdc4759e</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-dea45de0fbdc4759e</routeTableId><routeSet><item><destinationCidrBlock>192.168.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-826008a6fec9808f3</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - name: CreateSubnet
      status: 400
      request: |
        /?
        Action=CreateSubnet&AvailabilityZone=&AvailabilityZoneId=&CidrBlock=172.16.1.0/24&Version=2016-11-15&VpcId=vpc-826008a6fec9808f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 400
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidSubnet.Range</Code><Message>The CIDR '172.16.1.0/24' is invalid.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: "error creating subnet: InvalidSubnet.Range: The CIDR '172.16.1.0/24' is invalid.\n\tstatus code: 400, request id: request-id"
      resource: aws_subnet
      line: 4
      code: resource "aws_subnet" "it" {
    planned: [aws_vpc, aws_subnet]
    log: "aws_subnet.it: Creating...\naws_subnet.it: Creation errored after 1s\nError: error creating subnet: InvalidSubnet.Range: The CIDR '172.16.1.0/24' is invalid.\n\tstatus code: 400, request id: request-id\n  with aws_subnet.it,\n  on main.tf line 4: resource \"aws_subnet\" \"it\" {"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>CybkPCJLLGSbZ9zeB4grPiXVcfmzwZ2Zj4YBtJZ5Ly83T2VEdqER</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=192.168.0.0/16&InstanceTenancy=default&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-c4cc99834dac0b36e</associationId><cidrBlock>192.168.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId><state>available</state><cidrBlock>192.168.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-c4cc99834dac0b36e</associationId><cidrBlock>192.168.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId><state>available</state><cidrBlock>192.168.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-58e1913b03cc962d7</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-58e1913b03cc962d7</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - name: DescribeVpcClassicLink
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLink&Version=2016-11-15&VpcId.1=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><classicLinkEnabled>false</classicLinkEnabled><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId></item></vpcSet><requestId>request-id</requestId></DescribeVpcClassicLinkResponse>
    - name: DescribeVpcClassicLinkDnsSupport
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLinkDnsSupport&Version=2016-11-15&VpcIds.1=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkDnsSupportResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcs><item><classicLinkDnsSupported>false</classicLinkDnsSupported><vpcId>vpc-58e1913b03cc962d7</vpcId></item></vpcs><requestId>request-id</requestId></DescribeVpcClassicLinkDnsSupportResponse>
    - name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-58e1913b03cc962d7&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-82b09170ef06a0c85</networkAclId><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-58e1913b03cc962d7&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-de4731f5f95ae50cd</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-de4731f5f95ae50cd</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-58e1913b03cc962d7&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-a919fc09264c63709</routeTableAssociationId><routeTableId>rtb-08bf947bcd162c3bf</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-08bf947bcd162c3bf</routeTableId><routeSet><item><destinationCidrBlock>192.168.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-58e1913b03cc962d7</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - name: CreateSubnet
      status: 400
      request: |
        /?
        Action=CreateSubnet&AvailabilityZone=&AvailabilityZoneId=&CidrBlock=172.16.1.0/24&Version=2016-11-15&VpcId=vpc-58e1913b03cc962d7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 400
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidSubnet.Range</Code><Message>The CIDR '172.16.1.0/24' is invalid.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
    began: true
