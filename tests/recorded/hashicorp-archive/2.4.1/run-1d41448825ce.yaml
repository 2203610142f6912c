asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "example-output_path" # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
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
    exit_status: 1
    errors:
    - {summary: Missing Attribute Configuration, detail: 'At least one of these attributes must be configured: [source,source_content_filename,source_file,source_dir]', resource: archive_file, line: 1, code: 'resource "archive_file" "example" { # assumed: the report gives no whole resource'}
    log: |-
      At least one of these attributes must be configured: [source,source_content_filename,source_file,source_dir]

      Warning: Deprecated
        with archive_file.example,
        on main.tf line 1: resource "archive_file" "example" { # assumed: the report gives no whole resource
      **NOTE**: This resource is deprecated, use data source instead.
