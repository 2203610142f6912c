asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
        source = local.assumed_module_m_path # assumed: refers to a placeholder
      }

      provider "local" {
      }

      locals {
        assumed_module_m_path = "alt41" # assumed: placeholder for module.m.path
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 3, code: content = "a"}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 4, code: 'source = local.assumed_module_m_path # assumed: refers to a placeholder'}
    log: |-
      "content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.

      Error: Invalid combination of arguments
        with local_file.f,
        on main.tf line 4: source = local.assumed_module_m_path # assumed: refers to a placeholder
      "source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.
