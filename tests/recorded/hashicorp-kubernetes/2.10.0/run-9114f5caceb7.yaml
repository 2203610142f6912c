asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_manifest" "example" { # assumed: the report gives no whole resource
        # assumed: manifest in kubernetes_manifest.example left out: it blocked the run # assumed: required
        field_manager { # assumed: required
          name = "redact" # assumed: the edit
        }
        manifest = "example2" # assumed: required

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
    - {summary: Failed to extract "manifest" attribute value from resource configuration, detail: 'can''t unmarshal tftypes.String into *map[string]tftypes.Value, expected map[string]tftypes.Value', resource: kubernetes_manifest, line: 6, code: 'manifest = "example2" # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: Failed to extract "manifest" attribute value from resource configuration
        with kubernetes_manifest.example,
        on main.tf line 6: manifest = "example2" # assumed: required
      can't unmarshal tftypes.String into *map[string]tftypes.Value, expected map[string]tftypes.Value
