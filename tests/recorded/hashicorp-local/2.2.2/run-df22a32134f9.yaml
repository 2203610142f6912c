asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "licence" {
        filename        = "LICENSE"
        file_permission = "0644"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "licence" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "licence" {'}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "licence" {'}
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "licence" {'}
    log: |-
      "source": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.licence,
        on main.tf line 1: resource "local_file" "licence" {
      "content": one of `content,content_base64,sensitive_content,source` must be specified
