asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 1
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
    step2: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/key"
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 2 # assumed: any other value
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
    contrast: |
      # assumed: ephemeral.random_password.webhook left out: it belongs to another provider

      resource "aws_ssm_parameter" "webhook_key" {
        name             = "/hooks/keyb" # assumed: any other value
        type             = "SecureString"
        value_wo         = local.assumed_ephemeral_random_password_webhookresult # assumed: refers to a placeholder
        value_wo_version = 1
      }

      provider "aws" {
      }

      locals {
        assumed_ephemeral_random_password_webhookresult = "example1" # assumed: placeholder for ephemeral.random_password.webhookresult
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.100.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: plan, configuration: contrast, role: contrast}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_ssm_parameter]
    invented:
    - [aws_ssm_parameter, arn]
    - [aws_ssm_parameter, data_type]
    - [aws_ssm_parameter, has_value_wo]
    - [aws_ssm_parameter, id]
    - [aws_ssm_parameter, insecure_value]
    - [aws_ssm_parameter, key_id]
    - [aws_ssm_parameter, tags_all]
    - [aws_ssm_parameter, tier]
    - [aws_ssm_parameter, value]
    - [aws_ssm_parameter, version]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.webhook_key
      resource: aws_ssm_parameter
      differences:
      - path: [has_value_wo]
        after: (known after apply)
      - path: [value_wo_version]
        before: '1'
        after: '2'
  - action: plan
    exit_status: 0
    planned: [aws_ssm_parameter]
    changes:
    - address: aws_ssm_parameter.webhook_key
      resource: aws_ssm_parameter
      action: replace
      differences:
      - path: [arn]
        before: '"arn:aws:iam::123456789012:role/example22"'
        after: (known after apply)
      - path: [data_type]
        after: (known after apply)
      - path: [has_value_wo]
        after: (known after apply)
      - path: [id]
        before: '"example23"'
        after: (known after apply)
      - path: [insecure_value]
        after: (known after apply)
      - path: [key_id]
        after: (known after apply)
      - path: [name]
        before: '"/hooks/key"'
        after: '"/hooks/keyb"'
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
      - path: [tier]
        after: (known after apply)
      - path: [value]
        after: (known after apply)
        sensitive: true
      - path: [version]
        after: (known after apply)
      forced_by:
      - [name]
