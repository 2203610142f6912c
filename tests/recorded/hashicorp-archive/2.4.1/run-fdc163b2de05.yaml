asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "a.zip" # assumed: the edit # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        source_dir = "src" # assumed: the edit
        exclude_symlink_directories = true # assumed: the edit

      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [archive_file]
