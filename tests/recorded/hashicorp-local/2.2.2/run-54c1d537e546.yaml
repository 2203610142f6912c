asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "hello"
      }

      resource "local_sensitive_file" "f0" {
        filename = "f0"
        content = "<masked secret>"
      }

      resource "local_sensitive_file" "f1" {
        filename = "f1"
        content = "<masked secret 2>"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "hello"
      }

      resource "local_sensitive_file" "f0" {
        filename = "f0"
        content = "<masked secret>"
      }

      resource "local_sensitive_file" "f1" {
        filename = "f1"
        content = "<masked secret 2>"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 2.1.0}
  - {action: plan, role: control, release: 2.1.0}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid resource type, detail: The provider hashicorp/local does not support resource type "local_sensitive_file"., resource: local_sensitive_file, line: 11, code: 'resource "local_sensitive_file" "f1" {'}
    - {summary: Invalid resource type, detail: The provider hashicorp/local does not support resource type "local_sensitive_file"., resource: local_sensitive_file, line: 6, code: 'resource "local_sensitive_file" "f0" {'}
    log: |2-
        on main.tf line 11: resource "local_sensitive_file" "f1" {
      The provider hashicorp/local does not support resource type "local_sensitive_file".

      Error: Invalid resource type
        on main.tf line 6: resource "local_sensitive_file" "f0" {
      The provider hashicorp/local does not support resource type "local_sensitive_file".
