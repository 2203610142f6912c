asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "helm_template" "gateway" {
        name       = "gateway"
        repository = "https://charts.example.org/stable"
        chart      = "edge-gateway"
        version    = "example2" # assumed: the reporter's value failed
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
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'looks like "https://charts.example.org/stable" is not a valid chart repository or cannot be reached: Get "https://charts.example.org/stable/index.yaml": Bad Request', resource: data.helm_template, line: 1, code: 'data "helm_template" "gateway" {'}
    planned: [data.helm_template]
    log: |-
      Terraform 1.15.5
      data.helm_template.gateway: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: looks like "https://charts.example.org/stable" is not a valid chart repository or cannot be reached: Get "https://charts.example.org/stable/index.yaml": Bad Request
        with data.helm_template.gateway,
        on main.tf line 1: data "helm_template" "gateway" {
  refused_calls: ['CONNECT charts.example.org:443']
