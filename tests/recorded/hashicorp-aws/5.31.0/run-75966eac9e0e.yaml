asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_opensearch_domain" "example" { # assumed: the report gives no whole resource
        domain_name = "ex1" # assumed: required

      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.31.0" }
        }
      }
  steps:
  - {action: plan}
  shows: [engine_version]
run 1: &id001
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_opensearch_domain]
    changes:
    - {address: aws_opensearch_domain.example, resource: aws_opensearch_domain, action: create}
    values:
    - {attribute: engine_version, address: aws_opensearch_domain.example, text: (known after apply)}
  refused_calls: ['CONNECT es.us-east-1.amazonaws.com:443']
run 2: *id001
