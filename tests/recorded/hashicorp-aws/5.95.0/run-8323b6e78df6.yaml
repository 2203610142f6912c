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
    spoil: {call: DescribeFirewallPolicy, kind: none, made_up: '{"UpdateToken": "made-up", "FirewallPolicyResponse": {"FirewallPolicyName": "made-up", "FirewallPolicyArn": "made-up", "FirewallPolicyId": "made-up", "FirewallPolicyStatus": "ACTIVE"}, "FirewallPolicy": {"StatelessDefaultActions": [], "StatelessFragmentDefaultActions": [], "TLSInspectionConfigurationArn": "made-up"}}'}
  emulated: true
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.aws_networkfirewall_firewall_policy]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wzWKty4FKXM2bkE1qs0pQ2LKubdqndK5DkO0Ob5Kg46451mzQW4G</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - &id001
      name: DescribeFirewallPolicy
      status: 200
      request: |
        /?
        {"FirewallPolicyName":"egress-baseline"}
        Content-Type: application/x-amz-json-1.0
      answer: |2-

        Content-Type: application/json
        {"UpdateToken": "made-up", "FirewallPolicyResponse": {"FirewallPolicyName": "made-up", "FirewallPolicyArn": "made-up", "FirewallPolicyId": "made-up", "FirewallPolicyStatus": "ACTIVE"}, "FirewallPolicy": {"StatelessDefaultActions": [], "StatelessFragmentDefaultActions": [], "TLSInspectionConfigurationArn": "made-up"}}
      spoiled: true
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.aws_networkfirewall_firewall_policy]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>P1YHvyU3cQ225CwoUTflEParIsmYCGRKcu55yyvtjasLcF3Z6oh2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
