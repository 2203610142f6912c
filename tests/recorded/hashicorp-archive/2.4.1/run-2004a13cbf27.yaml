asked:
  terraform: 1.9.8
  configurations:
    step1: |
      data "archive_file" "pkg" {
        type                        = "zip"
        source_dir                  = "app"
        output_path                 = "pkg.zip"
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
    - path: app/example.txt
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
