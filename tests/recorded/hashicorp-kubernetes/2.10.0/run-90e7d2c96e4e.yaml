asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_manifest" "example" { # assumed: the report gives no whole resource
        # assumed: manifest in kubernetes_manifest.example left out: it blocked the run # assumed: required
        field_manager { # assumed: required
          name = "redact" # assumed: the edit
        }
        # assumed: manifest in kubernetes_manifest.example left out: it blocked the run # assumed: required
        # assumed: manifest in kubernetes_manifest.example left out: it blocked the run # assumed: required

      }

      provider "kubernetes" {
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
    - {summary: Missing required argument, detail: 'The argument "manifest" is required, but no definition was found.', resource: kubernetes_manifest, line: 1, code: 'resource "kubernetes_manifest" "example" { # assumed: the report gives no whole resource'}
    log: |-
      Terraform 1.15.5
      Error: Missing required argument
        on main.tf line 1: resource "kubernetes_manifest" "example" { # assumed: the report gives no whole resource
      The argument "manifest" is required, but no definition was found.
