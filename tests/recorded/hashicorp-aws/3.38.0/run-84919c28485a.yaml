asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_customer_gateway" "it" {
        bgp_asn = 65000
        type = "ipsec.1"
        device_name = "edge"
        ip_address = "10.0.0.1" # assumed: required
        tags = { example2 = "example2" } # assumed: required
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
    step2: |
      resource "aws_customer_gateway" "it" {
        bgp_asn = 65000
        type = "ipsec.1"
        device_name = "edge"
        ip_address = "10.0.0.1" # assumed: required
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
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_customer_gateway]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Rk3SlfeUMZ0qgPBADH4fW1O86ROtHGPyv65J58oOGrQU5915eJpP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: DescribeCustomerGateways
      status: 200
      request: |
        /?
        Action=DescribeCustomerGateways&Filter.1.Name=ip-address&Filter.1.Value.1=10.0.0.1&Filter.2.Name=type&Filter.2.Value.1=ipsec.1&Filter.3.Name=bgp-asn&Filter.3.Value.1=65000&Filter.4.Name=device-name&Filter.4.Value.1=edge&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeCustomerGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><customerGatewaySet/><requestId>request-id</requestId></DescribeCustomerGatewaysResponse>
    - name: CreateCustomerGateway
      status: 200
      request: |
        /?
        Action=CreateCustomerGateway&BgpAsn=65000&DeviceName=edge&IpAddress=10.0.0.1&TagSpecification.1.ResourceType=customer-gateway&TagSpecification.1.Tag.1.Key=example2&TagSpecification.1.Tag.1.Value=example2&Type=ipsec.1&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <CreateCustomerGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><customerGateway><tagSet><item><key>example2</key><value>example2</value></item></tagSet><customerGatewayId>cgw-4895880ea524825e5</customerGatewayId><state>available</state><type>ipsec.1</type><ipAddress>10.0.0.1</ipAddress><bgpAsn>65000</bgpAsn></customerGateway><requestId>request-id</requestId></CreateCustomerGatewayResponse>
    - &id001
      name: DescribeCustomerGateways
      status: 200
      request: |
        /?
        Action=DescribeCustomerGateways&Filter.1.Name=customer-gateway-id&Filter.1.Value.1=cgw-4895880ea524825e5&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <DescribeCustomerGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><customerGatewaySet><item><tagSet><item><key>example2</key><value>example2</value></item></tagSet><customerGatewayId>cgw-4895880ea524825e5</customerGatewayId><state>available</state><type>ipsec.1</type><ipAddress>10.0.0.1</ipAddress><bgpAsn>65000</bgpAsn></item></customerGatewaySet><requestId>request-id</requestId></DescribeCustomerGatewaysResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_customer_gateway]
    changes:
    - address: aws_customer_gateway.it
      resource: aws_customer_gateway
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:ec2:us-east-1:123456789012:customer-gateway/cgw-4895880ea524825e5"'
        after: (known after apply)
      - path: [device_name]
        before: '""'
        after: '"edge"'
      - path: [id]
        before: '"cgw-4895880ea524825e5"'
        after: (known after apply)
      forced_by:
      - [device_name]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>2Dr9vFyNDaCT2CBWXGEPh58RvFaVwanIsErvBwzttjeCT3Kti7pK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
  - action: plan
    exit_status: 0
    planned: [aws_customer_gateway]
    changes:
    - address: aws_customer_gateway.it
      resource: aws_customer_gateway
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:ec2:us-east-1:123456789012:customer-gateway/cgw-4895880ea524825e5"'
        after: (known after apply)
      - path: [device_name]
        before: '""'
        after: '"edge"'
      - path: [id]
        before: '"cgw-4895880ea524825e5"'
        after: (known after apply)
      - path: [tags, example2]
        before: '"example2"'
      - path: [tags_all]
        before: '{"example2": "example2"}'
        after: (known after apply)
      forced_by:
      - [device_name]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>2Zll8T9AO5JZg4h8kOwGiiXZkwkXfpu2uJVQawFAVfkSt8Y1215N</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
