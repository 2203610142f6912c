asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_security_group" "it" {
        vpc_id = aws_vpc.assumed_var_vpc_id.id # assumed: it must exist
        tags   = { Name = "a", Owner = "ops" }
      }

      resource "aws_vpc" "assumed_var_vpc_id" { # assumed: an apply needs it
        cidr_block = "10.0.0.0/16"
      }

      provider "aws" {
        default_tags {
          tags = { Owner = "ops" }
        }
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
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_vpc, aws_security_group]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>43bsLauaHMlpnYMKNkDkwKWNxuCOBsYtNCXRCKSVyD4Z9BLkJE5B</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.0.0.0/16&InstanceTenancy=default&TagSpecification.1.ResourceType=vpc&TagSpecification.1.Tag.1.Key=Owner&TagSpecification.1.Tag.1.Value=ops&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-251bce4774909fbee</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-13787d0a1512f87f3</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - &id001
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-251bce4774909fbee</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-13787d0a1512f87f3</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id002
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-13787d0a1512f87f3</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id003
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-13787d0a1512f87f3</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id004
      name: DescribeVpcClassicLink
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLink&Version=2016-11-15&VpcId.1=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><classicLinkEnabled>false</classicLinkEnabled><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-13787d0a1512f87f3</vpcId></item></vpcSet><requestId>request-id</requestId></DescribeVpcClassicLinkResponse>
    - &id005
      name: DescribeVpcClassicLinkDnsSupport
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLinkDnsSupport&Version=2016-11-15&VpcIds.1=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkDnsSupportResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcs><item><classicLinkDnsSupported>false</classicLinkDnsSupported><vpcId>vpc-13787d0a1512f87f3</vpcId></item></vpcs><requestId>request-id</requestId></DescribeVpcClassicLinkDnsSupportResponse>
    - &id006
      name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-13787d0a1512f87f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-264972ce67dbd2579</networkAclId><tagSet/><vpcId>vpc-13787d0a1512f87f3</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - &id007
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-13787d0a1512f87f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-18649c7e2233027af</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-13787d0a1512f87f3</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-18649c7e2233027af</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - &id008
      name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-13787d0a1512f87f3&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-243228e8999f76c17</routeTableAssociationId><routeTableId>rtb-a49a96f20f2e17e36</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-a49a96f20f2e17e36</routeTableId><routeSet><item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-13787d0a1512f87f3</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=terraform-20261230050407238400000001&TagSpecification.1.ResourceType=security-group&TagSpecification.1.Tag.1.Key=Owner&TagSpecification.1.Tag.1.Value=ops&TagSpecification.1.Tag.2.Key=Name&TagSpecification.1.Tag.2.Value=a&Version=2016-11-15&VpcId=vpc-13787d0a1512f87f3
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-8e3b9348f3ea3e627</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-8e3b9348f3ea3e627</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-8e3b9348f3ea3e627&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-8e3b9348f3ea3e627&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - &id009
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-8e3b9348f3ea3e627&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8e3b9348f3ea3e627</groupId><ipPermissionsEgress/><tagSet><item><key>Owner</key><value>ops</value></item><item><key>Name</key><value>a</value></item></tagSet><vpcId>vpc-13787d0a1512f87f3</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-8e3b9348f3ea3e627</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230050407238400000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc, aws_security_group]
    changes:
    - address: aws_security_group.it
      resource: aws_security_group
      differences:
      - path: [tags, Owner]
        after: '"ops"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>s2PrFul93TTAsS6wabw2M086DVpyC211a6xmzOQtni3LoMszNP68</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
    - *id007
    - *id008
    - *id009
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_vpc, aws_security_group]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>PpcDJc3ACpxAD1nPLGPudxcQyRbDhyWyAgnRKCWVf1ZggcP6QbBB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateVpc
      status: 200
      request: |
        /?
        Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.0.0.0/16&InstanceTenancy=default&TagSpecification.1.ResourceType=vpc&TagSpecification.1.Tag.1.Key=Owner&TagSpecification.1.Tag.1.Value=ops&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-c9d65e6d77bbcbb11</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-89b0ad9884f3cbf65</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - &id010
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-c9d65e6d77bbcbb11</associationId><cidrBlock>10.0.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-89b0ad9884f3cbf65</vpcId><state>available</state><cidrBlock>10.0.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id011
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-89b0ad9884f3cbf65</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id012
      name: DescribeVpcAttribute
      status: 200
      request: |
        /?
        Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-89b0ad9884f3cbf65</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - &id013
      name: DescribeVpcClassicLink
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLink&Version=2016-11-15&VpcId.1=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><classicLinkEnabled>false</classicLinkEnabled><tagSet><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-89b0ad9884f3cbf65</vpcId></item></vpcSet><requestId>request-id</requestId></DescribeVpcClassicLinkResponse>
    - &id014
      name: DescribeVpcClassicLinkDnsSupport
      status: 200
      request: |
        /?
        Action=DescribeVpcClassicLinkDnsSupport&Version=2016-11-15&VpcIds.1=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcClassicLinkDnsSupportResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcs><item><classicLinkDnsSupported>false</classicLinkDnsSupported><vpcId>vpc-89b0ad9884f3cbf65</vpcId></item></vpcs><requestId>request-id</requestId></DescribeVpcClassicLinkDnsSupportResponse>
    - &id015
      name: DescribeNetworkAcls
      status: 200
      request: |
        /?
        Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-89b0ad9884f3cbf65&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkAclSet><item><associationSet/><entrySet><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>true</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>allow</ruleAction><ruleNumber>100</ruleNumber></item><item><cidrBlock>0.0.0.0/0</cidrBlock><egress>false</egress><protocol>-1</protocol><ruleAction>deny</ruleAction><ruleNumber>32767</ruleNumber></item></entrySet><default>true</default><networkAclId>acl-7308e73a7f5216d1e</networkAclId><tagSet/><vpcId>vpc-89b0ad9884f3cbf65</vpcId><ownerId>123456789012</ownerId></item></networkAclSet><requestId>request-id</requestId></DescribeNetworkAclsResponse>
    - &id016
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-89b0ad9884f3cbf65&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-aaba06121f8356205</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-89b0ad9884f3cbf65</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-aaba06121f8356205</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - &id017
      name: DescribeRouteTables
      status: 200
      request: |
        /?
        Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-89b0ad9884f3cbf65&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><routeTableSet><item><associationSet><item><main>true</main><routeTableAssociationId>rtbassoc-1d1f69be4912ec440</routeTableAssociationId><routeTableId>rtb-f18aab461167ce8ff</routeTableId><associationState><state>associated</state></associationState></item></associationSet><routeTableId>rtb-f18aab461167ce8ff</routeTableId><routeSet><item><destinationCidrBlock>10.0.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><tagSet/><vpcId>vpc-89b0ad9884f3cbf65</vpcId><ownerId>123456789012</ownerId></item></routeTableSet><requestId>request-id</requestId></DescribeRouteTablesResponse>
    - name: CreateSecurityGroup
      status: 200
      request: |
        /?
        Action=CreateSecurityGroup&GroupDescription=Managed by Terraform&GroupName=terraform-20261230050420779600000001&TagSpecification.1.ResourceType=security-group&TagSpecification.1.Tag.1.Key=Name&TagSpecification.1.Tag.1.Value=a&TagSpecification.1.Tag.2.Key=Owner&TagSpecification.1.Tag.2.Value=ops&Version=2016-11-15&VpcId=vpc-89b0ad9884f3cbf65
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-c22cb8dfc5d66aedf</groupId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-c22cb8dfc5d66aedf</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - name: RevokeSecurityGroupEgress
      status: 200
      request: |
        /?
        Action=RevokeSecurityGroupEgress&GroupId=sg-c22cb8dfc5d66aedf&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0/0&IpPermissions.1.ToPort=0&Version=2016-11-15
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
        Action=RevokeSecurityGroupEgress&GroupId=sg-c22cb8dfc5d66aedf&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=::/0&IpPermissions.1.ToPort=0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - &id018
      name: DescribeSecurityGroups
      status: 200
      request: |
        /?
        Action=DescribeSecurityGroups&GroupId.1=sg-c22cb8dfc5d66aedf&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-c22cb8dfc5d66aedf</groupId><ipPermissionsEgress/><tagSet><item><key>Name</key><value>a</value></item><item><key>Owner</key><value>ops</value></item></tagSet><vpcId>vpc-89b0ad9884f3cbf65</vpcId><securityGroupArn>arn:aws:ec2:us-east-1:123456789012:security-group/sg-c22cb8dfc5d66aedf</securityGroupArn><ownerId>123456789012</ownerId><groupName>terraform-20261230050420779600000001</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_vpc, aws_security_group]
    changes:
    - address: aws_security_group.it
      resource: aws_security_group
      differences:
      - path: [tags, Owner]
        after: '"ops"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>kz6lys24qbvj9kwVgKrWkje8XbbTwLy59okJg9ow9T6AVtOfxrLe</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id010
    - *id011
    - *id012
    - *id013
    - *id014
    - *id015
    - *id016
    - *id017
    - *id018
