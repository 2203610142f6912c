asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_backup_plan" "efs_default" {
        name = "aws/efs/automatic-backup-plan"

        rule {
          rule_name           = "aws/efs/automatic-backup-rule"
          target_vault_name   = "aws/efs/automatic-backup-vault"
          schedule            = "cron(0 3 ? * * *)"
          start_window        = 120
          completion_window   = 720
          recovery_point_tags = {}

          lifecycle {
            delete_after = 45
          }
        }
      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.29.1" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'invalid value for rule.0.target_vault_name (must contain only alphanumeric characters, hyphens, and underscores)', resource: aws_backup_plan, line: 1, code: 'resource "aws_backup_plan" "efs_default" {'}
    - {summary: 'invalid value for rule.0.rule_name (must contain only alphanumeric characters, hyphens, underscores, and periods)', resource: aws_backup_plan, line: 1, code: 'resource "aws_backup_plan" "efs_default" {'}
    log: |2-
        with aws_backup_plan.efs_default,
        on main.tf line 1: resource "aws_backup_plan" "efs_default" {

      Error: invalid value for rule.0.rule_name (must contain only alphanumeric characters, hyphens, underscores, and periods)
        with aws_backup_plan.efs_default,
        on main.tf line 1: resource "aws_backup_plan" "efs_default" {
run 2: *id001
