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
          helm = { source = "hashicorp/helm", version = "1.3.2" }
        }
      }
  emulated: true
  setup: {version: 1.18.8}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Get https://charts.example.com/index.yaml: Bad Request', resource: data.helm_repository, line: 1, code: 'data "helm_repository" "a" {'}
    planned: [data.helm_repository]
    log: |2-
        with data.helm_repository.a,
        on main.tf line 1: data "helm_repository" "a" {

      Error: Get https://charts.example.com/index.yaml: Bad Request
        with data.helm_repository.a,
        on main.tf line 1: data "helm_repository" "a" {
  refused_calls: ['CONNECT charts.example.com:443']
