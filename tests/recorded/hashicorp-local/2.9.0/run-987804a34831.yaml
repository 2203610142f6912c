asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "proposed" {
        filename = "a"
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
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    log: |-
      No attribute specified when one (and only one) of [content,content_base64,source] is required

      Error: Invalid Attribute Combination
        with local_file.proposed,
        on main.tf line 1: resource "local_file" "proposed" {
      No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required
run 2:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "proposed" {'}
    log: |-
      No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required

      Error: Invalid Attribute Combination
        with local_file.proposed,
        on main.tf line 1: resource "local_file" "proposed" {
      No attribute specified when one (and only one) of [content,content_base64,source] is required
