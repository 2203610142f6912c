asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "marker" {
          filename = "/srv/app/.provisioned"
      }










      provider "local" {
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
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    log: |-
      "source": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.marker,
        on main.tf line 1: resource "local_file" "marker" {
      "content": one of `content,content_base64,sensitive_content,source` must be specified
run 2:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    log: |-
      "sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.marker,
        on main.tf line 1: resource "local_file" "marker" {
      "content_base64": one of `content,content_base64,sensitive_content,source` must be specified
