asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "helm_template" "gateway" {
        name       = "gateway"
        repository = "http://127.0.0.1:5000/charts/charts-example-org-stable/1" # assumed: a made-up chart
        chart      = "edge-gateway"
        version    = 3.2.1
        namespace  = local.assumed_edge # assumed: refers to a placeholder

        values = [
          # assumed: the reporter left something out here
        ]
      }

      provider "helm" {
      }

      locals {
        assumed_edge = "example1" # assumed: placeholder for edge
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.8.0" }
        }
      }
  emulated: true
  setup: {version: 1.25.3, charts: '[{"apiVersion": "v2", "name": "edge-gateway", "version": "0.1.0", "kubeVersion": ">=1.23.0-0"}]'}
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid number literal, detail: Failed to recognize the value of this number literal., resource: data.helm_template, line: 5, code: version    = 3.2.1}
    log: |-
      Error: Invalid number literal
        on main.tf line 5: version    = 3.2.1
      Failed to recognize the value of this number literal.
