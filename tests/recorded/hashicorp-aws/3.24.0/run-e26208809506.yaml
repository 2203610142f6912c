asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-12c6146b"
        instance_type = "t3.micro"
        ebs_block_device { # assumed: required
          device_name = "example1" # assumed: required
          tags = { example2 = "example2" } # assumed: required
          volume_size = 3 # assumed: required
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.24.0" }
        }
      }
    step2: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-12c6146b"
        instance_type = "t3.micro"
        ebs_block_device { # assumed: required
          device_name = "example1" # assumed: required
          tags = { example2 = "example2" } # assumed: required
          volume_size = 3 # assumed: required
        }
      }

      data "aws_instance" "example" { # assumed: it looks up what was created
        instance_id = aws_instance.example.id
        depends_on = [aws_instance.example]
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.24.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_instance]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>UOZpGvBwJZRLEj6MCqqFTgjgY4PRUGguIqFsei6RdpZRVT4i9mmQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 200
      request: |
        /?
        Action=RunInstances&BlockDeviceMapping.1.DeviceName=example1&BlockDeviceMapping.1.Ebs.DeleteOnTermination=true&BlockDeviceMapping.1.Ebs.VolumeSize=3&ClientToken=753D0E94-9A52-4E7B-A365-6253C6F7D575&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-12c6146b&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RunInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationId>r-e5d96363f5d4c1780</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>example1</deviceName><ebs><attachTime>2026-12-30T12:08:35.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-01073d4b8edb3abf4</volumeId></ebs></item></blockDeviceMapping><clientToken>753D0E94-9A52-4E7B-A365-6253C6F7D575</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-8-47.ec2.internal</publicDnsName><publicIp>54.214.8.47</publicIp></association><attachment><attachTime>2026-12-30T12:08:35.000Z</attachTime><attachmentId>eni-attach-a214e19cfa7bf01d9</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-2ea5569546acb2669</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:a9:e6:cc</macAddress><networkInterfaceId>eni-4505458642f24f5b1</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-115-225-140.ec2.internal</privateDnsName><privateIpAddress>10.115.225.140</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-8-47.ec2.internal</publicDnsName><publicIp>54.214.8.47</publicIp></association><primary>true</primary><privateIpAddress>10.115.225.140</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-4c7f720b6cada6acb</subnetId><vpcId>vpc-99d5f299a37d21cfb</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-563e86e3f7f86506e</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>0</code><name>pending</name></instanceState><privateDnsName>ip-10-115-225-140.ec2.internal</privateDnsName><dnsName>ec2-54-214-8-47.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:08:35.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-4c7f720b6cada6acb</subnetId><vpcId>vpc-99d5f299a37d21cfb</vpcId><privateIpAddress>10.115.225.140</privateIpAddress><ipAddress>54.214.8.47</ipAddress></item></instancesSet><requestId>request-id</requestId></RunInstancesResponse>
    - name: CreateTags
      status: 200
      request: |
        /?
        Action=CreateTags&ResourceId.1=vol-01073d4b8edb3abf4&Tag.1.Key=example2&Tag.1.Value=example2&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateTagsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></CreateTagsResponse>
    - &id001
      name: DescribeInstances
      status: 200
      request: |
        /?
        Action=DescribeInstances&InstanceId.1=i-563e86e3f7f86506e&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationSet><item><reservationId>r-e5d96363f5d4c1780</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>example1</deviceName><ebs><attachTime>2026-12-30T12:08:35.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-01073d4b8edb3abf4</volumeId></ebs></item></blockDeviceMapping><clientToken>753D0E94-9A52-4E7B-A365-6253C6F7D575</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-8-47.ec2.internal</publicDnsName><publicIp>54.214.8.47</publicIp></association><attachment><attachTime>2026-12-30T12:08:35.000Z</attachTime><attachmentId>eni-attach-a214e19cfa7bf01d9</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-2ea5569546acb2669</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:a9:e6:cc</macAddress><networkInterfaceId>eni-4505458642f24f5b1</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-115-225-140.ec2.internal</privateDnsName><privateIpAddress>10.115.225.140</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-8-47.ec2.internal</publicDnsName><publicIp>54.214.8.47</publicIp></association><primary>true</primary><privateIpAddress>10.115.225.140</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-4c7f720b6cada6acb</subnetId><vpcId>vpc-99d5f299a37d21cfb</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-563e86e3f7f86506e</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>16</code><name>running</name></instanceState><privateDnsName>ip-10-115-225-140.ec2.internal</privateDnsName><dnsName>ec2-54-214-8-47.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:08:35.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-4c7f720b6cada6acb</subnetId><vpcId>vpc-99d5f299a37d21cfb</vpcId><privateIpAddress>10.115.225.140</privateIpAddress><ipAddress>54.214.8.47</ipAddress></item></instancesSet></item></reservationSet><requestId>request-id</requestId></DescribeInstancesResponse>
    - &id002
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-99d5f299a37d21cfb
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-52297ce03b9376cd5</associationId><cidrBlock>172.31.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>true</isDefault><tagSet/><vpcId>vpc-99d5f299a37d21cfb</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id003
      name: DescribeVolumes
      status: 200
      request: |
        /?
        Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=vol-01073d4b8edb3abf4
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVolumesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><volumeSet><item><tagSet><item><key>example2</key><value>example2</value></item></tagSet><volumeType>gp2</volumeType><volumeId>vol-01073d4b8edb3abf4</volumeId><size>3</size><availabilityZone>us-east-1a</availabilityZone><status>in-use</status><createTime>2026-12-30T12:08:35.000Z</createTime><attachmentSet><item><volumeId>vol-01073d4b8edb3abf4</volumeId><instanceId>i-563e86e3f7f86506e</instanceId><device>example1</device><status>attached</status><attachTime>2026-12-30T12:08:35.000Z</attachTime></item></attachmentSet><encrypted>false</encrypted></item></volumeSet><requestId>request-id</requestId></DescribeVolumesResponse>
    - &id004
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=disableApiTermination&InstanceId=i-563e86e3f7f86506e&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><disableApiTermination><value>false</value></disableApiTermination><instanceId>i-563e86e3f7f86506e</instanceId><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id005
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=userData&InstanceId=i-563e86e3f7f86506e&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceId>i-563e86e3f7f86506e</instanceId><userData/><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id006
      name: DescribeInstanceCreditSpecifications
      status: 200
      request: |
        /?
        Action=DescribeInstanceCreditSpecifications&InstanceId.1=i-563e86e3f7f86506e&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceCreditSpecificationsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceCreditSpecificationSet><item><instanceId>i-563e86e3f7f86506e</instanceId><cpuCredits>standard</cpuCredits></item></instanceCreditSpecificationSet><requestId>request-id</requestId></DescribeInstanceCreditSpecificationsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_instance]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>UKqZzNncnP75Vn5iTIvEaPDJ3JD0SsOY9p3uKh0TwBxxXiBFIX2M</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Invalid address to set: []string{"ebs_block_device", "0", "tags"}', resource: data.aws_instance, line: 11, code: 'data "aws_instance" "example" { # assumed: it looks up what was created'}
    planned: [aws_instance, data.aws_instance]
    log: |-
      data.aws_instance.example: Refreshing...
      aws_instance.example: Drift detected (update)
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Invalid address to set: []string{"ebs_block_device", "0", "tags"}
        with data.aws_instance.example,
        on main.tf line 11: data "aws_instance" "example" { # assumed: it looks up what was created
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>K6XbHYB0inmxal8BmjrTBhjmFN6btwWBxfhr0cRi5XgxO2xdkpzq</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id005
    - *id006
    - *id001
    - *id002
    - *id003
