asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "helm_release" "it" {
        name = "a"
        chart = "./a"
      }

      provider "helm" {
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.17.0" }
        }
      }
  steps:
  - action: synthesise
    fixtures:
    - path: a/Chart.yaml
      value: |
        apiVersion: "v2"
        name: "a"
        version: "0.1.0"
    - path: a/templates/settings.yaml
      value: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Release.Name }}-made-up
        data:
          version: {{ .Chart.Version | quote }}
          values: {{ toJson .Values | quote }}
    recorded:
    - attributes:
        set:
        - {name: a, value: b}
        kubernetes: null
        postrender: {binary_path: x}
      resource: helm_release
  - {action: plan}
  emulated: true
  setup: {version: 1.31.4}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [helm_release]
    invented:
    - [helm_release, id]
    - [helm_release, manifest]
    - [helm_release, metadata]
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'missing expected [', resource: helm_release, line: 1, code: 'resource "helm_release" "it" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: missing expected [
        with helm_release.it,
        on main.tf line 1: resource "helm_release" "it" {
