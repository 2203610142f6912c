asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "archive_file" "fn" {
        type                        = "zip"
        source_dir                  = "src"
        output_path                 = "fn.zip"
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
  - action: apply
    fixtures:
    - path: src/example.txt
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
