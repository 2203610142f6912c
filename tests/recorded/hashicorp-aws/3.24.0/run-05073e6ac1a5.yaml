asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-12c6146b"
        instance_type = "t3.micro"
        ebs_block_device { # assumed: required
          device_name = "alt41" # assumed: required
          tags = { alt42 = "alt42" } # assumed: required
          volume_size = 43 # assumed: required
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
          device_name = "alt41" # assumed: required
          tags = { alt42 = "alt42" } # assumed: required
          volume_size = 43 # assumed: required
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>0FB7rJ6sPsAOOth8x7i8JfzJhRKv4RDCFWSjIpKbmwfnFQSW4mSR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 200
      request: |
        /?
        Action=RunInstances&BlockDeviceMapping.1.DeviceName=alt41&BlockDeviceMapping.1.Ebs.DeleteOnTermination=true&BlockDeviceMapping.1.Ebs.VolumeSize=43&ClientToken=EB9F4792-BE64-4C41-BEE8-A737A0A3C10A&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-12c6146b&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RunInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationId>r-09286f8a8928d03c1</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>alt41</deviceName><ebs><attachTime>2026-12-30T12:09:00.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-a3a66e548610a9282</volumeId></ebs></item></blockDeviceMapping><clientToken>EB9F4792-BE64-4C41-BEE8-A737A0A3C10A</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-202-93.ec2.internal</publicDnsName><publicIp>54.214.202.93</publicIp></association><attachment><attachTime>2026-12-30T12:09:00.000Z</attachTime><attachmentId>eni-attach-6d41085c75a8e339d</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-4cbd338d166638e45</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:9e:d2:32</macAddress><networkInterfaceId>eni-f06800381dbe5a0ef</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-173-199-110.ec2.internal</privateDnsName><privateIpAddress>10.173.199.110</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-202-93.ec2.internal</publicDnsName><publicIp>54.214.202.93</publicIp></association><primary>true</primary><privateIpAddress>10.173.199.110</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-1060d4d664a8b0c89</subnetId><vpcId>vpc-fba09c7deaade76f7</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-8a9bcd5e1bf0150cc</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>0</code><name>pending</name></instanceState><privateDnsName>ip-10-173-199-110.ec2.internal</privateDnsName><dnsName>ec2-54-214-202-93.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:09:00.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-1060d4d664a8b0c89</subnetId><vpcId>vpc-fba09c7deaade76f7</vpcId><privateIpAddress>10.173.199.110</privateIpAddress><ipAddress>54.214.202.93</ipAddress></item></instancesSet><requestId>request-id</requestId></RunInstancesResponse>
    - name: CreateTags
      status: 200
      request: |
        /?
        Action=CreateTags&ResourceId.1=vol-a3a66e548610a9282&Tag.1.Key=alt42&Tag.1.Value=alt42&Version=2016-11-15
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
        Action=DescribeInstances&InstanceId.1=i-8a9bcd5e1bf0150cc&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationSet><item><reservationId>r-09286f8a8928d03c1</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>alt41</deviceName><ebs><attachTime>2026-12-30T12:09:00.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-a3a66e548610a9282</volumeId></ebs></item></blockDeviceMapping><clientToken>EB9F4792-BE64-4C41-BEE8-A737A0A3C10A</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-202-93.ec2.internal</publicDnsName><publicIp>54.214.202.93</publicIp></association><attachment><attachTime>2026-12-30T12:09:00.000Z</attachTime><attachmentId>eni-attach-6d41085c75a8e339d</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-4cbd338d166638e45</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:9e:d2:32</macAddress><networkInterfaceId>eni-f06800381dbe5a0ef</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-173-199-110.ec2.internal</privateDnsName><privateIpAddress>10.173.199.110</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-202-93.ec2.internal</publicDnsName><publicIp>54.214.202.93</publicIp></association><primary>true</primary><privateIpAddress>10.173.199.110</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-1060d4d664a8b0c89</subnetId><vpcId>vpc-fba09c7deaade76f7</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-8a9bcd5e1bf0150cc</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>16</code><name>running</name></instanceState><privateDnsName>ip-10-173-199-110.ec2.internal</privateDnsName><dnsName>ec2-54-214-202-93.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:09:00.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-1060d4d664a8b0c89</subnetId><vpcId>vpc-fba09c7deaade76f7</vpcId><privateIpAddress>10.173.199.110</privateIpAddress><ipAddress>54.214.202.93</ipAddress></item></instancesSet></item></reservationSet><requestId>request-id</requestId></DescribeInstancesResponse>
    - &id002
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-fba09c7deaade76f7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-196864feccc3bb31a</associationId><cidrBlock>172.31.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>true</isDefault><tagSet/><vpcId>vpc-fba09c7deaade76f7</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id003
      name: DescribeVolumes
      status: 200
      request: |
        /?
        Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=vol-a3a66e548610a9282
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVolumesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><volumeSet><item><tagSet><item><key>alt42</key><value>alt42</value></item></tagSet><volumeType>gp2</volumeType><volumeId>vol-a3a66e548610a9282</volumeId><size>43</size><availabilityZone>us-east-1a</availabilityZone><status>in-use</status><createTime>2026-12-30T12:09:00.000Z</createTime><attachmentSet><item><volumeId>vol-a3a66e548610a9282</volumeId><instanceId>i-8a9bcd5e1bf0150cc</instanceId><device>alt41</device><status>attached</status><attachTime>2026-12-30T12:09:00.000Z</attachTime></item></attachmentSet><encrypted>false</encrypted></item></volumeSet><requestId>request-id</requestId></DescribeVolumesResponse>
    - &id004
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=disableApiTermination&InstanceId=i-8a9bcd5e1bf0150cc&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><disableApiTermination><value>false</value></disableApiTermination><instanceId>i-8a9bcd5e1bf0150cc</instanceId><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id005
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=userData&InstanceId=i-8a9bcd5e1bf0150cc&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceId>i-8a9bcd5e1bf0150cc</instanceId><userData/><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id006
      name: DescribeInstanceCreditSpecifications
      status: 200
      request: |
        /?
        Action=DescribeInstanceCreditSpecifications&InstanceId.1=i-8a9bcd5e1bf0150cc&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceCreditSpecificationsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceCreditSpecificationSet><item><instanceId>i-8a9bcd5e1bf0150cc</instanceId><cpuCredits>standard</cpuCredits></item></instanceCreditSpecificationSet><requestId>request-id</requestId></DescribeInstanceCreditSpecificationsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>3xRjB0W1f7DtWOORsUF3brz1IgAyWomaB6Hh68pit0PV00vZTSKa</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>5JOK54h1SmCfLmprscCLil7gJWJOfG57PkDkKWTcve52Zck9k2qL</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id005
    - *id006
    - *id001
    - *id002
    - *id003
