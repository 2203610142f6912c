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
    step2: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "example-output_path" # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        exclude_symlink_directories = true # assumed: the edit
        source_content_filename = "example3" # assumed: required

      }

      data "archive_file" "fn" { # assumed: it looks up what was created
        output_path = archive_file.example.output_path
        type = archive_file.example.type
        exclude_symlink_directories = true
        depends_on = [archive_file.example]
        source_content_filename = "example4" # assumed: required
      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [archive_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [archive_file]
  - action: plan
    exit_status: 0
    planned: [archive_file, data.archive_file]
  - action: apply
    exit_status: 0
    planned: [archive_file, data.archive_file]
  - action: plan
    exit_status: 0
    planned: [archive_file, data.archive_file]
