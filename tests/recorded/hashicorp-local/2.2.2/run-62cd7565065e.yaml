asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }

      resource "local_file" "f" {
        filename        = "f"
        content         = "a"
        source          = "b"
        file_permission = "0600"
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 7, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 7, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 10, code: source          = "b"}
    - {summary: Invalid combination of arguments, detail: '"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 9, code: content         = "a"}
    log: |-
      "source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.

      Error: Invalid combination of arguments
        with local_file.f,
        on main.tf line 9: content         = "a"
      "content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.
run 2:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 9, code: content         = "a"}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 7, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 7, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 10, code: source          = "b"}
    log: |-
      "content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.

      Error: Invalid combination of arguments
        with local_file.f,
        on main.tf line 10: source          = "b"
      "source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.
