asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "helm_repository" "a" {
        name = "a"
        url  = "https://charts.example.com"
      }

      provider "helm" {
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "3.1.2" }
        }
      }
  emulated: true
  setup: {version: 1.34.3}
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid data source, detail: The provider hashicorp/helm does not support data source "helm_repository"., resource: data.helm_repository, line: 1, code: 'data "helm_repository" "a" {'}
    log: |-
      Error: Invalid data source
        on main.tf line 1: data "helm_repository" "a" {
      The provider hashicorp/helm does not support data source "helm_repository".
