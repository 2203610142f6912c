asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "archive_file" "fn" {
        type        = "zip"
        source_dir  = "src"
        output_path = "fn.zip"
        excludes    = ["NOTES.md"]
      }

      resource "terraform_data" "upload" {
        triggers_replace = data.archive_file.fn.output_sha256
      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.7.1" }
        }
      }
  steps:
  - action: plan
    fixtures:
    - path: src/example.txt
      value: |
        example
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.archive_file, terraform_data]
