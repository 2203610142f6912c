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
  - action: plan
    spoil: {call: DescribeFirewallPolicy, kind: set, field: FirewallPolicy.PolicyVariables, value: '{}', made_up: '{"UpdateToken": "made-up", "FirewallPolicyResponse": {"FirewallPolicyName": "made-up", "FirewallPolicyArn": "made-up", "FirewallPolicyId": "made-up", "FirewallPolicyStatus": "ACTIVE"}, "FirewallPolicy": {"StatelessDefaultActions": [], "StatelessFragmentDefaultActions": [], "TLSInspectionConfigurationArn": "made-up"}}'}
  emulated: true
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'setting firewall_policy: Invalid address to set: []string{"firewall_policy", "0", "policy_variables"}', resource: data.aws_networkfirewall_firewall_policy, line: 1, code: 'data "aws_networkfirewall_firewall_policy" "egress" {'}
    planned: [data.aws_networkfirewall_firewall_policy]
    log: |-
      Terraform 1.15.5
      data.aws_networkfirewall_firewall_policy.egress: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: setting firewall_policy: Invalid address to set: []string{"firewall_policy", "0", "policy_variables"}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>s8beEVQzqfGg2g8XZoUWKfqddJE9HJgJBFMt648UYdWFAUNofxTz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id001
      name: DescribeFirewallPolicy
      status: 200
      request: |
        /?
        {"FirewallPolicyName":"egress-baseline"}
        Content-Type: application/x-amz-json-1.0
      answer: |2-

        Content-Type: application/json
        {"UpdateToken": "made-up", "FirewallPolicyResponse": {"FirewallPolicyName": "made-up", "FirewallPolicyArn": "made-up", "FirewallPolicyId": "made-up", "FirewallPolicyStatus": "ACTIVE"}, "FirewallPolicy": {"StatelessDefaultActions": [], "StatelessFragmentDefaultActions": [], "TLSInspectionConfigurationArn": "made-up", "PolicyVariables": {}}}
      spoiled: true
run 2:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'setting firewall_policy: Invalid address to set: []string{"firewall_policy", "0", "policy_variables"}', resource: data.aws_networkfirewall_firewall_policy, line: 1, code: 'data "aws_networkfirewall_firewall_policy" "egress" {'}
    planned: [data.aws_networkfirewall_firewall_policy]
    log: |-
      Terraform 1.15.5
      data.aws_networkfirewall_firewall_policy.egress: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: setting firewall_policy: Invalid address to set: []string{"firewall_policy", "0", "policy_variables"}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ry0MCrhGgE5IrKRXywL0JEFJl6FHWgplezfzaLVLdbSpiYI0XWjA</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
