asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "helm_template" "gateway" {
        name       = "gateway"
        repository = "http://127.0.0.1:5000/charts/charts-example-org-stable/1" # assumed: a made-up chart
        chart      = "edge-gateway"
        version    = "1.0.0" # assumed: the reporter's value failed
        namespace  = local.assumed_edge # assumed: refers to a placeholder

        values = [
          # assumed: the reporter left something out here
        ]
      }

      provider "helm" {
      }

      locals {
        assumed_edge = "alt41" # assumed: placeholder for edge
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.8.0" }
        }
      }
  emulated: true
  setup: {version: 1.25.3, charts: '[{"apiVersion": "v2", "name": "edge-gateway", "version": "1.0.0", "kubeVersion": ">=1.23.0-0"}]'}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'chart requires kubeVersion: >=1.23.0-0 which is incompatible with Kubernetes v1.20.0', resource: data.helm_template, line: 1, code: 'data "helm_template" "gateway" {'}
    planned: [data.helm_template]
    log: |-
      Terraform 1.15.5
      data.helm_template.gateway: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: chart requires kubeVersion: >=1.23.0-0 which is incompatible with Kubernetes v1.20.0
        with data.helm_template.gateway,
        on main.tf line 1: data "helm_template" "gateway" {
