asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "a.zip" # assumed: the edit # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        source_dir = "src" # assumed: the edit
        exclude_symlink_directories = true # assumed: the edit
        source_file = "example3" # assumed: required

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
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: Attribute "source_dir" cannot be specified when "source_file" is specified, resource: archive_file, line: 6, code: 'source_file = "example3" # assumed: required'}
    - {summary: Invalid Attribute Combination, detail: Attribute "source_file" cannot be specified when "source_dir" is specified, resource: archive_file, line: 4, code: 'source_dir = "src" # assumed: the edit'}
    log: |-
      Attribute "source_file" cannot be specified when "source_dir" is specified

      Warning: Deprecated
        with archive_file.example,
        on main.tf line 1: resource "archive_file" "example" { # assumed: the report gives no whole resource
      **NOTE**: This resource is deprecated, use data source instead.
