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
  may_hang: true
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_ssoadmin_permission_set]
