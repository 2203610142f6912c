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
          archive = { source = "hashicorp/archive", version = "2.3.0" }
        }
      }
    step2: |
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
  - {action: apply, role: setup, release: 2.3.0}
  - {action: plan, role: control, release: 2.3.0}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "exclude_symlink_directories" is not expected here., resource: archive_file, line: 4, code: 'exclude_symlink_directories = true # assumed: the edit'}
    log: |-
      Terraform 1.15.5
      Error: Unsupported argument
        on main.tf line 4: exclude_symlink_directories = true # assumed: the edit
      An argument named "exclude_symlink_directories" is not expected here.
