asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-00000000000000041" # assumed: required
        instance_type = "t3.micro" # assumed: required
        ebs_block_device { # assumed: required
          device_name = "alt43" # assumed: required
          tags = { alt44 = "alt44" } # assumed: required
          volume_size = 45 # assumed: required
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
        ami = "ami-00000000000000041" # assumed: required
        instance_type = "t3.micro" # assumed: required
        ebs_block_device { # assumed: required
          device_name = "alt43" # assumed: required
          tags = { alt44 = "alt44" } # assumed: required
          volume_size = 45 # assumed: required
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qgZktkY0vtLzKSsyEdomJjVVpdfIxBahZEqnDiAxcOpqk9h4ymAb</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 200
      request: |
        /?
        Action=RunInstances&BlockDeviceMapping.1.DeviceName=alt43&BlockDeviceMapping.1.Ebs.DeleteOnTermination=true&BlockDeviceMapping.1.Ebs.VolumeSize=45&ClientToken=165BB73E-1E61-459D-A2D0-7A8E2FC1594F&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-00000000000000041&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RunInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationId>r-09bfbe8e1ed6f46f7</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>alt43</deviceName><ebs><attachTime>2026-12-30T09:23:03.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-7cca53568189aca1b</volumeId></ebs></item></blockDeviceMapping><clientToken>165BB73E-1E61-459D-A2D0-7A8E2FC1594F</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-226-173.ec2.internal</publicDnsName><publicIp>54.214.226.173</publicIp></association><attachment><attachTime>2026-12-30T09:23:03.000Z</attachTime><attachmentId>eni-attach-7fefd57c2e2718843</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-d425d4f418046bfb2</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:95:b2:07</macAddress><networkInterfaceId>eni-5e4986ac57904531f</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-206-120-19.ec2.internal</privateDnsName><privateIpAddress>10.206.120.19</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-226-173.ec2.internal</publicDnsName><publicIp>54.214.226.173</publicIp></association><primary>true</primary><privateIpAddress>10.206.120.19</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-106da342b3985cad1</subnetId><vpcId>vpc-f553912a44f76f7ef</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>paravirtual</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-e5ba5e5335584f180</instanceId><imageId>ami-00000000000000041</imageId><instanceState><code>0</code><name>pending</name></instanceState><privateDnsName>ip-10-206-120-19.ec2.internal</privateDnsName><dnsName>ec2-54-214-226-173.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T09:23:03.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><kernelId>None</kernelId><monitoring><state>disabled</state></monitoring><subnetId>subnet-106da342b3985cad1</subnetId><vpcId>vpc-f553912a44f76f7ef</vpcId><privateIpAddress>10.206.120.19</privateIpAddress><ipAddress>54.214.226.173</ipAddress></item></instancesSet><requestId>request-id</requestId></RunInstancesResponse>
    - name: CreateTags
      status: 200
      request: |
        /?
        Action=CreateTags&ResourceId.1=vol-7cca53568189aca1b&Tag.1.Key=alt44&Tag.1.Value=alt44&Version=2016-11-15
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
        Action=DescribeInstances&InstanceId.1=i-e5ba5e5335584f180&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationSet><item><reservationId>r-09bfbe8e1ed6f46f7</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>alt43</deviceName><ebs><attachTime>2026-12-30T09:23:03.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-7cca53568189aca1b</volumeId></ebs></item></blockDeviceMapping><clientToken>165BB73E-1E61-459D-A2D0-7A8E2FC1594F</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-226-173.ec2.internal</publicDnsName><publicIp>54.214.226.173</publicIp></association><attachment><attachTime>2026-12-30T09:23:03.000Z</attachTime><attachmentId>eni-attach-7fefd57c2e2718843</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-d425d4f418046bfb2</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:95:b2:07</macAddress><networkInterfaceId>eni-5e4986ac57904531f</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-206-120-19.ec2.internal</privateDnsName><privateIpAddress>10.206.120.19</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-226-173.ec2.internal</publicDnsName><publicIp>54.214.226.173</publicIp></association><primary>true</primary><privateIpAddress>10.206.120.19</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-106da342b3985cad1</subnetId><vpcId>vpc-f553912a44f76f7ef</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>paravirtual</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-e5ba5e5335584f180</instanceId><imageId>ami-00000000000000041</imageId><instanceState><code>16</code><name>running</name></instanceState><privateDnsName>ip-10-206-120-19.ec2.internal</privateDnsName><dnsName>ec2-54-214-226-173.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T09:23:03.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><kernelId>None</kernelId><monitoring><state>disabled</state></monitoring><subnetId>subnet-106da342b3985cad1</subnetId><vpcId>vpc-f553912a44f76f7ef</vpcId><privateIpAddress>10.206.120.19</privateIpAddress><ipAddress>54.214.226.173</ipAddress></item></instancesSet></item></reservationSet><requestId>request-id</requestId></DescribeInstancesResponse>
    - &id002
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-f553912a44f76f7ef
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-802840e7a38c9a531</associationId><cidrBlock>172.31.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>true</isDefault><tagSet/><vpcId>vpc-f553912a44f76f7ef</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id003
      name: DescribeVolumes
      status: 200
      request: |
        /?
        Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=vol-7cca53568189aca1b
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVolumesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><volumeSet><item><tagSet><item><key>alt44</key><value>alt44</value></item></tagSet><volumeType>gp2</volumeType><volumeId>vol-7cca53568189aca1b</volumeId><size>45</size><availabilityZone>us-east-1a</availabilityZone><status>in-use</status><createTime>2026-12-30T09:23:03.000Z</createTime><attachmentSet><item><volumeId>vol-7cca53568189aca1b</volumeId><instanceId>i-e5ba5e5335584f180</instanceId><device>alt43</device><status>attached</status><attachTime>2026-12-30T09:23:03.000Z</attachTime></item></attachmentSet><encrypted>false</encrypted></item></volumeSet><requestId>request-id</requestId></DescribeVolumesResponse>
    - &id004
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=disableApiTermination&InstanceId=i-e5ba5e5335584f180&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><disableApiTermination><value>false</value></disableApiTermination><instanceId>i-e5ba5e5335584f180</instanceId><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id005
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=userData&InstanceId=i-e5ba5e5335584f180&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceId>i-e5ba5e5335584f180</instanceId><userData/><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id006
      name: DescribeInstanceCreditSpecifications
      status: 200
      request: |
        /?
        Action=DescribeInstanceCreditSpecifications&InstanceId.1=i-e5ba5e5335584f180&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceCreditSpecificationsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceCreditSpecificationSet><item><instanceId>i-e5ba5e5335584f180</instanceId><cpuCredits>standard</cpuCredits></item></instanceCreditSpecificationSet><requestId>request-id</requestId></DescribeInstanceCreditSpecificationsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>EvNhxEXl5pcIlMzCUfOYm1spPxI1gqUEnvSJCHt0WyHZ1XkULVvL</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Invalid address to set: []string{"ebs_block_device", "0", "tags"}', resource: data.aws_instance, line: 12, code: 'data "aws_instance" "example" { # assumed: it looks up what was created'}
    planned: [aws_instance, data.aws_instance]
    log: |-
      data.aws_instance.example: Refreshing...
      aws_instance.example: Drift detected (update)
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Invalid address to set: []string{"ebs_block_device", "0", "tags"}
        with data.aws_instance.example,
        on main.tf line 12: data "aws_instance" "example" { # assumed: it looks up what was created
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>a6X7KPfu8IaazViRJ8iIcV46PrazAJPT2M88Vr68KxlNxSpX3BR7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id005
    - *id006
    - *id001
    - *id002
    - *id003
