asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_opensearch_domain" "example" { # assumed: the report gives no whole resource
        domain_name = "example1.example.com" # assumed: required

      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.55.0" }
        }
      }
  steps:
  - {action: plan}
  shows: [engine_version]
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'invalid value for domain_name (must start with a lowercase alphabet and be at least 3 and no more than 28 characters long. Valid characters are a-z (lowercase letters), 0-9, and - (hyphen).)', resource: aws_opensearch_domain, line: 2, code: 'domain_name = "example1.example.com" # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: invalid value for domain_name (must start with a lowercase alphabet and be at least 3 and no more than 28 characters long. Valid characters are a-z (lowercase letters), 0-9, and - (hyphen).)
        with aws_opensearch_domain.example,
        on main.tf line 2: domain_name = "example1.example.com" # assumed: required
