asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_manifest" "pipe" {
        manifest = {
          apiVersion = "logs.example.com/v1"
          kind       = "Pipe"
          metadata = {
            name      = "checkout"
            namespace = var.namespace
          }
          spec = {
            routes = [{
              source = "api"
              stages = [{ name = "parse" }, { name = "redact" }]
            }]
          }
        }
      }

      provider "kubernetes" {
      }

      variable "namespace" {
        default = "example1" # assumed: placeholder for var.namespace
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.10.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid configuration for API client, detail: the server rejected our request for an unknown reason, resource: kubernetes_manifest, line: 1, code: 'resource "kubernetes_manifest" "pipe" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Invalid configuration for API client
        with kubernetes_manifest.pipe,
        on main.tf line 1: resource "kubernetes_manifest" "pipe" {
      the server rejected our request for an unknown reason
  refused_calls: [GET /apis]
