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
  - action: validate
    fixtures:
    - path: src/example.txt
      value: |
        example
    - path: lib/example.txt
      value: |
        example
    - {path: src/lib, kind: link, value: ../lib}
  - {action: plan}
run 1: &id001
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Archive creation error, detail: 'error creating archive: error archiving directory: error reading file for archival: read src/lib: is a directory', resource: data.archive_file, line: 1, code: 'data "archive_file" "it" {'}
    planned: [data.archive_file]
    log: |-
      data.archive_file.it: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Archive creation error
        with data.archive_file.it,
        on main.tf line 1: data "archive_file" "it" {
      error creating archive: error archiving directory: error reading file for archival: read src/lib: is a directory
run 2: *id001
