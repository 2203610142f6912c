asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_instance" "example" { # assumed: the report gives no whole resource
        ami = "ami-12c6146b"
        instance_type = "t3.micro"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>BVGGbeUWewrpo0evsU7cwwaA3H1YhxwX4FFO0tn2Ps20vNDtXGno</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 200
      request: |
        /?
        Action=RunInstances&ClientToken=6D1D91B4-BD4E-4FB6-854D-322CDFA13505&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-12c6146b&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <RunInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationId>r-aa70c8d23fde76157</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>/dev/sda1</deviceName><ebs><attachTime>2026-12-30T12:07:52.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-717ab3dc9de8332a8</volumeId></ebs></item></blockDeviceMapping><clientToken>6D1D91B4-BD4E-4FB6-854D-322CDFA13505</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-75-0.ec2.internal</publicDnsName><publicIp>54.214.75.0</publicIp></association><attachment><attachTime>2026-12-30T12:07:52.000Z</attachTime><attachmentId>eni-attach-7615dd0838a053425</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-92561d69e21ce085e</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:63:13:c0</macAddress><networkInterfaceId>eni-d0746f9672be28d53</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-189-163-66.ec2.internal</privateDnsName><privateIpAddress>10.189.163.66</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-75-0.ec2.internal</publicDnsName><publicIp>54.214.75.0</publicIp></association><primary>true</primary><privateIpAddress>10.189.163.66</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-b01f2204e1b0eebbc</subnetId><vpcId>vpc-f0ce0da62fb1fef04</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-7cb88b48705936e54</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>0</code><name>pending</name></instanceState><privateDnsName>ip-10-189-163-66.ec2.internal</privateDnsName><dnsName>ec2-54-214-75-0.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:07:52.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-b01f2204e1b0eebbc</subnetId><vpcId>vpc-f0ce0da62fb1fef04</vpcId><privateIpAddress>10.189.163.66</privateIpAddress><ipAddress>54.214.75.0</ipAddress></item></instancesSet><requestId>request-id</requestId></RunInstancesResponse>
    - &id001
      name: DescribeInstances
      status: 200
      request: |
        /?
        Action=DescribeInstances&InstanceId.1=i-7cb88b48705936e54&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><reservationSet><item><reservationId>r-aa70c8d23fde76157</reservationId><ownerId>123456789012</ownerId><groupSet/><instancesSet><item><architecture>x86_64</architecture><blockDeviceMapping><item><deviceName>/dev/sda1</deviceName><ebs><attachTime>2026-12-30T12:07:52.000Z</attachTime><deleteOnTermination>true</deleteOnTermination><status>attached</status><volumeId>vol-717ab3dc9de8332a8</volumeId></ebs></item></blockDeviceMapping><clientToken>6D1D91B4-BD4E-4FB6-854D-322CDFA13505</clientToken><ebsOptimized>false</ebsOptimized><hypervisor>xen</hypervisor><networkInterfaceSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-75-0.ec2.internal</publicDnsName><publicIp>54.214.75.0</publicIp></association><attachment><attachTime>2026-12-30T12:07:52.000Z</attachTime><attachmentId>eni-attach-7615dd0838a053425</attachmentId><deleteOnTermination>false</deleteOnTermination><deviceIndex>0</deviceIndex><status>attached</status><networkCardIndex>0</networkCardIndex></attachment><description>Primary network interface</description><groupSet><item><groupId>sg-92561d69e21ce085e</groupId><groupName>default</groupName></item></groupSet><ipv6AddressesSet/><macAddress>02:00:00:63:13:c0</macAddress><networkInterfaceId>eni-d0746f9672be28d53</networkInterfaceId><ownerId>123456789012</ownerId><privateDnsName>ip-10-189-163-66.ec2.internal</privateDnsName><privateIpAddress>10.189.163.66</privateIpAddress><privateIpAddressesSet><item><association><ipOwnerId>123456789012</ipOwnerId><publicDnsName>ip-54-214-75-0.ec2.internal</publicDnsName><publicIp>54.214.75.0</publicIp></association><primary>true</primary><privateIpAddress>10.189.163.66</privateIpAddress></item></privateIpAddressesSet><sourceDestCheck>true</sourceDestCheck><status>in-use</status><subnetId>subnet-b01f2204e1b0eebbc</subnetId><vpcId>vpc-f0ce0da62fb1fef04</vpcId><interfaceType>interface</interfaceType></item></networkInterfaceSet><rootDeviceName>/dev/sda1</rootDeviceName><rootDeviceType>ebs</rootDeviceType><groupSet/><sourceDestCheck>true</sourceDestCheck><sriovNetSupport>simple</sriovNetSupport><stateReason><code/><message/></stateReason><virtualizationType>hvm</virtualizationType><hibernationOptions><configured>false</configured></hibernationOptions><metadataOptions><state>applied</state><httpTokens>optional</httpTokens><httpPutResponseHopLimit>1</httpPutResponseHopLimit><httpEndpoint>enabled</httpEndpoint><httpProtocolIpv6>disabled</httpProtocolIpv6><instanceMetadataTags>disabled</instanceMetadataTags></metadataOptions><instanceId>i-7cb88b48705936e54</instanceId><imageId>ami-12c6146b</imageId><instanceState><code>16</code><name>running</name></instanceState><privateDnsName>ip-10-189-163-66.ec2.internal</privateDnsName><dnsName>ec2-54-214-75-0.compute-1.amazonaws.com</dnsName><reason/><amiLaunchIndex>0</amiLaunchIndex><productCodes/><instanceType>t3.micro</instanceType><launchTime>2026-12-30T12:07:52.000Z</launchTime><placement><groupName/><tenancy>default</tenancy><availabilityZone>us-east-1a</availabilityZone></placement><platform>windows</platform><monitoring><state>disabled</state></monitoring><subnetId>subnet-b01f2204e1b0eebbc</subnetId><vpcId>vpc-f0ce0da62fb1fef04</vpcId><privateIpAddress>10.189.163.66</privateIpAddress><ipAddress>54.214.75.0</ipAddress></item></instancesSet></item></reservationSet><requestId>request-id</requestId></DescribeInstancesResponse>
    - &id002
      name: DescribeVpcs
      status: 200
      request: |
        /?
        Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-f0ce0da62fb1fef04
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-70ca4532c74f87b2f</associationId><cidrBlock>172.31.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>true</isDefault><tagSet/><vpcId>vpc-f0ce0da62fb1fef04</vpcId><state>available</state><cidrBlock>172.31.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - &id003
      name: DescribeVolumes
      status: 200
      request: |
        /?
        Action=DescribeVolumes&Version=2016-11-15&VolumeId.1=vol-717ab3dc9de8332a8
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeVolumesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><volumeSet><item><volumeType>gp2</volumeType><volumeId>vol-717ab3dc9de8332a8</volumeId><size>8</size><availabilityZone>us-east-1a</availabilityZone><status>in-use</status><createTime>2026-12-30T12:07:52.000Z</createTime><attachmentSet><item><volumeId>vol-717ab3dc9de8332a8</volumeId><instanceId>i-7cb88b48705936e54</instanceId><device>/dev/sda1</device><status>attached</status><attachTime>2026-12-30T12:07:52.000Z</attachTime></item></attachmentSet><encrypted>false</encrypted></item></volumeSet><requestId>request-id</requestId></DescribeVolumesResponse>
    - &id004
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=disableApiTermination&InstanceId=i-7cb88b48705936e54&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><disableApiTermination><value>false</value></disableApiTermination><instanceId>i-7cb88b48705936e54</instanceId><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id005
      name: DescribeInstanceAttribute
      status: 200
      request: |
        /?
        Action=DescribeInstanceAttribute&Attribute=userData&InstanceId=i-7cb88b48705936e54&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceId>i-7cb88b48705936e54</instanceId><userData/><requestId>request-id</requestId></DescribeInstanceAttributeResponse>
    - &id006
      name: DescribeInstanceCreditSpecifications
      status: 200
      request: |
        /?
        Action=DescribeInstanceCreditSpecifications&InstanceId.1=i-7cb88b48705936e54&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeInstanceCreditSpecificationsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><instanceCreditSpecificationSet><item><instanceId>i-7cb88b48705936e54</instanceId><cpuCredits>standard</cpuCredits></item></instanceCreditSpecificationSet><requestId>request-id</requestId></DescribeInstanceCreditSpecificationsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>sueviHE39O9lnnMsKHYyyn3WriMWLdTDSPICLZp2bGI2rpIIhFcR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
  - action: plan
    exit_status: 0
    planned: [aws_instance, data.aws_instance]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KoKCfcdgWMckau70q2iYVGO7kpHrIAE0NmdKhB7qVLR522yfjhTj</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
  - action: apply
    exit_status: 0
    planned: [aws_instance, data.aws_instance]
    changes:
    - address: aws_instance.example
      resource: aws_instance
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>L1TxUdmu3bhAE2F02XYiWXyNT8xEzWCVUrMjGK9glbId5nfgE8Gb</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
    exit_status: 0
    planned: [aws_instance, data.aws_instance]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>CodNkJTzSSanfEPaUlUgYs86vYaC7lj7KYy9txT3Qi0LdpzJO5T1</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
    - *id002
    - *id003
    - *id004
    - *id005
    - *id006
