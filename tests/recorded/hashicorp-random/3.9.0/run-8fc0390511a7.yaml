asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_identity" "a" {
        byte_length = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.9.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid resource type, detail: The provider hashicorp/random does not support resource type "random_identity"., resource: random_identity, line: 1, code: 'resource "random_identity" "a" {'}
    log: |-
      Error: Invalid resource type
        on main.tf line 1: resource "random_identity" "a" {
      The provider hashicorp/random does not support resource type "random_identity".
