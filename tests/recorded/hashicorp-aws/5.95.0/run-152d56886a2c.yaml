asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_networkfirewall_firewall_policy" "example" { # assumed: the report gives no whole resource
        name = "egress-baseline" # assumed: the edit # assumed: required
        firewall_policy { # assumed: required
          stateless_default_actions = ["example2"] # assumed: required
          stateless_fragment_default_actions = ["example3"] # assumed: required
        }

      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.95.0" }
        }
      }
    step2: |
      resource "aws_networkfirewall_firewall_policy" "example" { # assumed: the report gives no whole resource
        name = "egress-baseline" # assumed: the edit # assumed: required
        firewall_policy { # assumed: required
          stateless_default_actions = ["example2"] # assumed: required
          stateless_fragment_default_actions = ["example3"] # assumed: required
        }

      }

      data "aws_networkfirewall_firewall_policy" "egress" { # assumed: it looks up what was created
        name = aws_networkfirewall_firewall_policy.example.name
        depends_on = [aws_networkfirewall_firewall_policy.example]
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.95.0" }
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
    - {summary: 'creating NetworkFirewall Firewall Policy (egress-baseline): operation error Network Firewall: CreateFirewallPolicy, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character ''o'' in literal null (expecting ''u'')', resource: aws_networkfirewall_firewall_policy, line: 1, code: 'resource "aws_networkfirewall_firewall_policy" "example" { # assumed: the report gives no whole resource'}
    planned: [aws_networkfirewall_firewall_policy]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      aws_networkfirewall_firewall_policy.example: Creating...
      aws_networkfirewall_firewall_policy.example: Creation errored after 0s
      Error: creating NetworkFirewall Firewall Policy (egress-baseline): operation error Network Firewall: CreateFirewallPolicy, https response error StatusCode: 501, RequestID: , deserialization failed, failed to decode response body, invalid character 'o' in literal null (expecting 'u')
        with aws_networkfirewall_firewall_policy.example,
        on main.tf line 1: resource "aws_networkfirewall_firewall_policy" "example" { # assumed: the report gives no whole resource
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9pfLBiY9fwV2gEaMEyOVQVwMsgG2VVKKzhCQw1Ydw8SzTztlZZyd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateFirewallPolicy
      status: 501
      request: |
        /?
        {"FirewallPolicy":{"StatelessDefaultActions":["example2"],"StatelessFragmentDefaultActions":["example3"]},"FirewallPolicyName":"egress-baseline"}
        Content-Type: application/x-amz-json-1.0
      answer: |2-

        Content-Type: text/plain; charset=utf-8
        not implemented
    began: true
