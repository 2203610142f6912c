asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "archive_file" "fn" {
        type                        = "zip"
        source_dir                  = "${path.module}/app"
        output_path                 = "${path.module}/fn.zip"
        exclude_symlink_directories = true
      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
  steps:
  - action: plan
    fixtures:
    - path: app/example.txt
      value: |
        example
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.archive_file]
