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
            namespace = local.assumed_var_namespace
          }
          spec = {
            routes = [{
              source = "api"
              stages = [{ name = "parse" }, { name = "redact" }]
            }]
          }
        } # assumed: refers to a placeholder
      }

      provider "kubernetes" {
      }

      locals {
        assumed_var_namespace = jsondecode(terraform_data.unknown.id) # assumed: placeholder for var.namespace
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.10.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid configuration for API client, detail: the server rejected our request for an unknown reason, resource: kubernetes_manifest, line: 1, code: 'resource "kubernetes_manifest" "pipe" {'}
    planned: [terraform_data]
    log: |-
      terraform_data.unknown: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Invalid configuration for API client
        with kubernetes_manifest.pipe,
        on main.tf line 1: resource "kubernetes_manifest" "pipe" {
      the server rejected our request for an unknown reason
  refused_calls: [GET /apis]
