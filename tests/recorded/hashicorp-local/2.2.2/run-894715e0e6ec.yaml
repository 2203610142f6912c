asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        unknown = 1
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: 'The argument "filename" is required, but no definition was found.', resource: local_file, line: 1, code: 'resource "local_file" "it" {'}
    - {summary: Unsupported argument, detail: An argument named "unknown" is not expected here., resource: local_file, line: 2, code: unknown = 1}
    log: |2-
        on main.tf line 1: resource "local_file" "it" {
      The argument "filename" is required, but no definition was found.

      Error: Unsupported argument
        on main.tf line 2: unknown = 1
      An argument named "unknown" is not expected here.
