asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "helm_release" "a" {
        chart = "example" # assumed: a made-up chart # assumed: required
        name = "example2" # assumed: required
        repository = "http://127.0.0.1:5000/charts/example/1" # assumed: a made-up chart
      }

      provider "helm" {
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.17.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [helm_release]
