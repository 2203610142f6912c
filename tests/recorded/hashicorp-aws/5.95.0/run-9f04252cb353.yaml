asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "aws_networkfirewall_firewall_policy" "egress" {
        name = "egress-baseline"
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.95.0" }
        }
      }
  steps:
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'reading NetworkFirewall Firewall Policy: operation error Network Firewall: DescribeFirewallPolicy, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character ''o'' in literal null (expecting ''u'')', resource: data.aws_networkfirewall_firewall_policy, line: 1, code: 'data "aws_networkfirewall_firewall_policy" "egress" {'}
    planned: [data.aws_networkfirewall_firewall_policy]
    log: |-
      Terraform 1.15.5
      data.aws_networkfirewall_firewall_policy.egress: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: reading NetworkFirewall Firewall Policy: operation error Network Firewall: DescribeFirewallPolicy, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character 'o' in literal null (expecting 'u')
        with data.aws_networkfirewall_firewall_policy.egress,
        on main.tf line 1: data "aws_networkfirewall_firewall_policy" "egress" {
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>3q1pJmyE5yqEuwz3gw6LqxexXxMT7IrFIQ8xPs0WsijZZhSgyOq6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: DescribeFirewallPolicy
      status: 501
      request: |
        /?
        {"FirewallPolicyName":"egress-baseline"}
        Content-Type: application/x-amz-json-1.0
      answer: |2-

        Content-Type: text/plain; charset=utf-8
        not implemented
