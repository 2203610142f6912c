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
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_networkfirewall_firewall_policy]
