asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ssoadmin_permission_set" "audit" {
        name             = "AuditReaders"
        instance_arn     = "arn:aws:sso:::instance/ssoins-1111222233334444"
        session_duration = "PT2H"
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.66.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'listing tags for SSO Permission Set (arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7): operation error SSO Admin: ListTagsForResource, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character ''o'' in literal null (expecting ''u'')', resource: aws_ssoadmin_permission_set, line: 1, code: 'resource "aws_ssoadmin_permission_set" "audit" {'}
    planned: [aws_ssoadmin_permission_set]
    log: |2-

      This will be an error in a future release.

      Error: listing tags for SSO Permission Set (arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7): operation error SSO Admin: ListTagsForResource, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character 'o' in literal null (expecting 'u')
        with aws_ssoadmin_permission_set.audit,
        on main.tf line 1: resource "aws_ssoadmin_permission_set" "audit" {
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>pA96GSWRlY7kLAC1Qp6GXKf8kPrq8cj42BY4fPxD9HjjfvrFbo5X</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreatePermissionSet
      status: 200
      request: |
        /?
        {"InstanceArn":"arn:aws:sso:::instance/ssoins-1111222233334444","Name":"AuditReaders","SessionDuration":"PT2H"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"PermissionSet": {"Name": "AuditReaders", "Description": null, "PermissionSetArn": "arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7", "SessionDuration": "PT2H", "RelayState": null, "CreatedDate": 1798623143.828113}}
    - name: DescribePermissionSet
      status: 200
      request: |
        /?
        {"InstanceArn":"arn:aws:sso:::instance/ssoins-1111222233334444","PermissionSetArn":"arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        server: amazon.com
        Content-Type: text/html; charset=utf-8
        Access-Control-Allow-Origin: *
        {"PermissionSet": {"Name": "AuditReaders", "Description": null, "PermissionSetArn": "arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7", "SessionDuration": "PT2H", "RelayState": null, "CreatedDate": 1798623143.828113}}
    - name: ListTagsForResource
      status: 501
      request: |
        /?
        {"InstanceArn":"arn:aws:sso:::instance/ssoins-1111222233334444","ResourceArn":"arn:aws:sso:::instance/ssoins-1111222233334444/ps-wcxewa9mmt3fyxk7"}
        Content-Type: application/x-amz-json-1.1
      answer: |2-

        Content-Type: text/plain; charset=utf-8
        not implemented
    began: true
