asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "archive_file" "worker" {
        type                        = "zip"
        source_dir                  = "${path.module}/../functions/worker/src"
        exclude_symlink_directories = true
        output_path                 = "${path.module}/../build/worker.zip"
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
    - path: ../functions/worker/src/example.txt
      value: |
        example
    - path: ../functions/shared/example.txt
      value: |
        example
    - {path: ../functions/worker/src/shared, kind: link, value: ../../shared}
  - {action: plan}
run 1: &id001
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Archive creation error, detail: 'error creating archive: error archiving directory: error reading file for archival: read ../functions/worker/src/shared: is a directory', resource: data.archive_file, line: 1, code: 'data "archive_file" "worker" {'}
    planned: [data.archive_file]
    log: |-
      data.archive_file.worker: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Archive creation error
        with data.archive_file.worker,
        on main.tf line 1: data "archive_file" "worker" {
      error creating archive: error archiving directory: error reading file for archival: read ../functions/worker/src/shared: is a directory
run 2: *id001
