asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "example-output_path" # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        exclude_symlink_directories = true # assumed: the edit
        source_content_filename = "example3" # assumed: required

      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
  steps:
  - {action: apply}
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [archive_file]
    began: true
  - action: destroy
    exit_status: 0
    planned: [archive_file]
    began: true
