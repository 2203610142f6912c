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
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'reading NetworkFirewall Firewall Policy: operation error Network Firewall: DescribeFirewallPolicy, exceeded maximum number of attempts, 1, https response error StatusCode: 0, RequestID: , request send failed, Post "https://network-firewall.us-east-1.amazonaws.com/": Bad Request', resource: data.aws_networkfirewall_firewall_policy, line: 1, code: 'data "aws_networkfirewall_firewall_policy" "egress" {'}
    planned: [data.aws_networkfirewall_firewall_policy]
    log: |-
      Terraform 1.15.5
      data.aws_networkfirewall_firewall_policy.egress: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: reading NetworkFirewall Firewall Policy: operation error Network Firewall: DescribeFirewallPolicy, exceeded maximum number of attempts, 1, https response error StatusCode: 0, RequestID: , request send failed, Post "https://network-firewall.us-east-1.amazonaws.com/": Bad Request
        with data.aws_networkfirewall_firewall_policy.egress,
        on main.tf line 1: data "aws_networkfirewall_firewall_policy" "egress" {
  refused_calls: ['CONNECT network-firewall.us-east-1.amazonaws.com:443']
