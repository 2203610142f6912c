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
          local = { source = "hashicorp/local", version = "2.9.0" }
        }
      }
  steps:
  - {action: plan}
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    log: |-
      No attribute specified when one (and only one) of [content,sensitive_content,source] is required

      Error: Invalid Attribute Combination
        with local_file.marker,
        on main.tf line 1: resource "local_file" "marker" {
      No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required
run 2:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    - {summary: Invalid Attribute Combination, detail: 'No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 1, code: 'resource "local_file" "marker" {'}
    log: |-
      No attribute specified when one (and only one) of [sensitive_content,content_base64,source] is required

      Error: Invalid Attribute Combination
        with local_file.marker,
        on main.tf line 1: resource "local_file" "marker" {
      No attribute specified when one (and only one) of [content,sensitive_content,content_base64] is required
