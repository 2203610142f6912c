asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "archive_file" "it" {
        type = "zip"
        source_dir = "src"
        output_path = "a.zip"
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
    - path: src/example.txt
      value: |
        example
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.archive_file]
