asked:
  terraform: 1.9.2
  configurations:
    step1: |
      data "archive_file" "site" {
        type        = "zip"
        source_dir  = "${path.module}/public"
        output_path = "${path.module}/site.zip"
      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.7.1" }
        }
      }
  steps:
  - action: apply
    fixtures:
    - path: public/example.txt
      value: |
        example
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [data.archive_file]
  - action: plan
    exit_status: 0
    planned: [data.archive_file]
  - action: apply
    exit_status: 0
    planned: [data.archive_file]
  - action: plan
    exit_status: 0
    planned: [data.archive_file]
