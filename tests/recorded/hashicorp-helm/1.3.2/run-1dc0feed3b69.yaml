asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "helm_release" "notices" {

        name      = local.assumed_var_notices_release # assumed: refers to a placeholder
        chart     = "${path.module}/charts/notices"
        namespace = local.assumed_var_notices_namespace # assumed: refers to a placeholder

        # assumed: set in helm_release.notices left out: it blocked the run
      }

      provider "helm" {
      }

      locals {
        assumed_var_notices_release = "example1" # assumed: placeholder for var.notices.release
        assumed_var_notices_namespace = "example2" # assumed: placeholder for var.notices.namespace
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "1.3.2" }
        }
      }
  steps:
  - action: plan
    fixtures:
    - path: charts/notices/Chart.yaml
      value: |
        apiVersion: "v2"
        name: "notices"
        version: "1.5.0"
    - path: charts/notices/templates/settings.yaml
      value: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Release.Name }}-made-up
        data:
          version: {{ .Chart.Version | quote }}
          values: {{ toJson .Values | quote }}
  emulated: true
  setup: {version: 1.31.4}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [helm_release]
