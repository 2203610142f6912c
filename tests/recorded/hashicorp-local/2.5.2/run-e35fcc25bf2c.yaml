asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        # assumed: content is not there in this step
        # assumed: sensitive_content in local_file.a left out: it blocked the run # assumed: required
        # assumed: source in local_file.a left out: it blocked the run # assumed: required
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    log: |-
      No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required

      Error: Invalid Attribute Combination
        with local_file.a,
        on main.tf line 1: resource "local_file" "a" {
      No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required
