asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "backups"
        location = "EU"
        timeouts { # assumed: required
          read = one([terraform_data.later_5.output]) # assumed: the edit
        }
      }

      provider "google" {
      }

      resource "terraform_data" "later_5" {
        input = "example6"
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Error parsing "read" timeout: time: unknown unit "D" in duration "74D93920-ED26-11E3-AC10-0800200C9A66"', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "backups" {'}
    planned: [terraform_data]
    log: |-
      Terraform 1.15.5
      terraform_data.later_5: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Error parsing "read" timeout: time: unknown unit "D" in duration "74D93920-ED26-11E3-AC10-0800200C9A66"
        with google_storage_bucket.backups,
        on main.tf line 1: resource "google_storage_bucket" "backups" {
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
