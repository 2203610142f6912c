asked:
  terraform: 1.15.5
  configurations:
    step1: |
      locals {
        unrelated = "padding"
      }

      resource "local_file" "marker" {
          filename = "/srv/app/.provisioned"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
  steps:
  - {action: apply}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'mkdir /srv: read-only file system', resource: local_file, line: 5, code: 'resource "local_file" "marker" {'}
    planned: [local_file]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      local_file.marker: Creating...
      local_file.marker: Creation errored after 0s
      Error: mkdir /srv: read-only file system
        with local_file.marker,
        on main.tf line 5: resource "local_file" "marker" {
    began: true
run 2: *id001
