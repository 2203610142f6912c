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
    exit_status: 1
    errors:
    - summary: "Error launching source instance: MissingParameter: The request must contain the parameter size or snapshotId\n\tstatus code: 400, request id: request-id"
      resource: aws_instance
      line: 1
      code: 'resource "aws_instance" "example" { # assumed: the report gives no whole resource'
    planned: [aws_instance]
    log: "aws_instance.example: Creating...\naws_instance.example: Creation errored after 4s\nError: Error launching source instance: MissingParameter: The request must contain the parameter size or snapshotId\n\tstatus code: 400, request id: request-id\n  with aws_instance.example,\n  on main.tf line 1: resource \"aws_instance\" \"example\" { # assumed: the report gives no whole resource"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>dPPeVQ6BYP0d1BPmDbK7jHE5eruLMWPYsgUNiUDTsCtJK6bmV5fR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: RunInstances
      status: 400
      request: |
        /?
        Action=RunInstances&BlockDeviceMapping.1.DeviceName=example1&BlockDeviceMapping.1.Ebs.DeleteOnTermination=true&ClientToken=EB88DC82-8962-4EC1-996A-E142F9B90717&CreditSpecification.CpuCredits=unlimited&DisableApiTermination=false&EbsOptimized=false&HibernationOptions.Configured=false&IamInstanceProfile.Name=&ImageId=ami-12c6146b&InstanceType=t3.micro&MaxCount=1&MinCount=1&Monitoring.Enabled=false&Placement.AvailabilityZone=&Placement.GroupName=&Version=2016-11-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 400
        Access-Control-Allow-Origin: *
        <?xml version="1.0" encoding="utf-8"?>
        <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>MissingParameter</Code><Message>The request must contain the parameter size or snapshotId</Message></Error></Errors><RequestID>request-id</RequestID></Response>
    began: true
