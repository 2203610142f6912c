asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-00000000000000001" # assumed: required
        instance_type = "t3.micro" # assumed: required
        ebs_block_device { # assumed: required
          device_name = "example3" # assumed: required
          tags = { example4 = "example4" } # assumed: required
          volume_size = 5 # assumed: required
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
        ami = "ami-00000000000000001" # assumed: required
        instance_type = "t3.micro" # assumed: required
        ebs_block_device { # assumed: required
          device_name = "example3" # assumed: required
          tags = { example4 = "example4" } # assumed: required
          volume_size = 5 # assumed: required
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6p6Emt4JdDwPe0eCQRfyiaihk2ni4CkE2njtIh2kZ8CL2iGA2j8o</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 200
      request: |
        /?
        Action=RunInstances&BlockDeviceMapping.1.DeviceName=example3&BlockDeviceMapping.1.Ebs.DeleteOnTermination=true&BlockDeviceMapping.1.Ebs.VolumeSize=5&ClientToken=61E15F2E-6854-4B0C-849D-3A0E7758947C&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-00000000000000001&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RunInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationId>r-003a5332791fd3f7b</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>example3</deviceName><ebs><attachTime>2026-12-30T09:22:26.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-d624359451b36eb1f</volumeId></ebs></item></blockDeviceMapping><clientToken>61E15F2E-6854-4B0C-849D-3A0E7758947C</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-254-27.ec2.internal</publicDnsName><publicIp>54.214.254.27</publicIp></association><attachment><attachTime>2026-12-30T09:22:26.000Z</attachTime><attachmentId>eni-attach-a9a4df40bf55cde0b</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-608a319ff97dcb0e1</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:bb:0e:fd</macAddress><networkInterfaceId>eni-009f4c25384d52bd9</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-46-81-63.ec2.internal</privateDnsName><privateIpAddress>10.46.81.63</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-254-27.ec2.internal</publicDnsName><publicIp>54.214.254.27</publicIp></association><primary>true</primary><privateIpAddress>10.46.81.63</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-00b2241f20396f7b9</subnetId><vpcId>vpc-8e5f53cc8e2b46ea7</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>paravirtual</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-13b2cee13f834d2c0</instanceId><imageId>ami-00000000000000001</imageId><instanceState><code>0</code><name>pending</name></instanceState><privateDnsName>ip-10-46-81-63.ec2.internal</privateDnsName><dnsName>ec2-54-214-254-27.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T09:22:26.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><kernelId>None</kernelId><monitoring><state>disabled</state></monitoring><subnetId>subnet-00b2241f20396f7b9</subnetId><vpcId>vpc-8e5f53cc8e2b46ea7</vpcId><privateIpAddress>10.46.81.63</privateIpAddress><ipAddress>54.214.254.27</ipAddress></item></instancesSet><requestId>request-id</requestId></RunInstancesResponse>
    - name: CreateTags
      status: 200
      request: |
        /?
        Action=CreateTags&ResourceId.1=vol-d624359451b36eb1f&Tag.1.Key=example4&Tag.1.Value=example4&Version=2016-11-15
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
        Action=DescribeInstances&InstanceId.1=i-13b2cee13f834d2c0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationSet><item><reservationId>r-003a5332791fd3f7b</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>example3</deviceName><ebs><attachTime>2026-12-30T09:22:26.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-d624359451b36eb1f</volumeId></ebs></item></blockDeviceMapping><clientToken>61E15F2E-6854-4B0C-849D-3A0E7758947C</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-254-27.ec2.internal</publicDnsName><publicIp>54.214.254.27</publicIp></association><attachment><attachTime>2026-12-30T09:22:26.000Z</attachTime><attachmentId>eni-attach-a9a4df40bf55cde0b</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-608a319ff97dcb0e1</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:bb:0e:fd</macAddress><networkInterfaceId>eni-009f4c25384d52bd9</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-46-81-63.ec2.internal</privateDnsName><privateIpAddress>10.46.81.63</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-254-27.ec2.internal</publicDnsName><publicIp>54.214.254.27</publicIp></association><primary>true</primary><privateIpAddress>10.46.81.63</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-00b2241f20396f7b9</subnetId><vpcId>vpc-8e5f53cc8e2b46ea7</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>paravirtual</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-13b2cee13f834d2c0</instanceId><imageId>ami-00000000000000001</imageId><instanceState><code>16</code><name>running</name></instanceState><privateDnsName>ip-10-46-81-63.ec2.internal</privateDnsName><dnsName>ec2-54-214-254-27.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T09:22:26.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><kernelId>None</kernelId><monitoring><state>disabled</state></monitoring><subnetId>subnet-00b2241f20396f7b9</subnetId><vpcId>vpc-8e5f53cc8e2b46ea7</vpcId><privateIpAddress>10.46.81.63</privateIpAddress><ipAddress>54.214.254.27</ipAddress></item></instancesSet></item></reservationSet><requestId>request-id</requestId></DescribeInstancesResponse>
    - &id002
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8e5f53cc8e2b46ea7
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-1275e31f859ecb7a6</associationId><cidrBlock>172.31.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>true</isDefault><tagSet/><vpcId>vpc-8e5f53cc8e2b46ea7</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id003
      name: DescribeVolumes
      status: 200
      request: |
        /?
        Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=vol-d624359451b36eb1f
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVolumesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><volumeSet><item><tagSet><item><key>example4</key><value>example4</value></item></tagSet><volumeType>gp2</volumeType><volumeId>vol-d624359451b36eb1f</volumeId><size>5</size><availabilityZone>us-east-1a</availabilityZone><status>in-use</status><createTime>2026-12-30T09:22:26.000Z</createTime><attachmentSet><item><volumeId>vol-d624359451b36eb1f</volumeId><instanceId>i-13b2cee13f834d2c0</instanceId><device>example3</device><status>attached</status><attachTime>2026-12-30T09:22:26.000Z</attachTime></item></attachmentSet><encrypted>false</encrypted></item></volumeSet><requestId>request-id</requestId></DescribeVolumesResponse>
    - &id004
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=disableApiTermination&InstanceId=i-13b2cee13f834d2c0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><disableApiTermination><value>false</value></disableApiTermination><instanceId>i-13b2cee13f834d2c0</instanceId><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id005
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=userData&InstanceId=i-13b2cee13f834d2c0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceId>i-13b2cee13f834d2c0</instanceId><userData/><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id006
      name: DescribeInstanceCreditSpecifications
      status: 200
      request: |
        /?
        Action=DescribeInstanceCreditSpecifications&InstanceId.1=i-13b2cee13f834d2c0&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceCreditSpecificationsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceCreditSpecificationSet><item><instanceId>i-13b2cee13f834d2c0</instanceId><cpuCredits>standard</cpuCredits></item></instanceCreditSpecificationSet><requestId>request-id</requestId></DescribeInstanceCreditSpecificationsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ADy46WmqYoRyNniEnc1y6GiDJCwXsUAVhP2jtSRWWBJU47y9nel6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aA0HZqSz4cVer8z7xJEx99nP8qt0hszNVM7RVf0r79Zl7AGPWpcZ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id004
    - *id005
    - *id006
    - *id001
    - *id002
    - *id003
