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
  - action: validate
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
  - {action: plan}
  emulated: true
  setup: {version: 1.31.4}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [helm_release]
