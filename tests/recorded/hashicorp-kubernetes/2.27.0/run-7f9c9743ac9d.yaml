asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
        }
        type = "Opaque"
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.27.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  setup: {version: 1.25.3}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [kubernetes_secret]
    calls:
    - name: POST /api/v1/namespaces/default/secrets
      status: 201
      request: |
        /api/v1/namespaces/default/secrets?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: b7c473ef-1a7e-4065-9a1b-c5c8895f003d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 903b84a7-974c-476e-ae67-bda8595e56c3
        X-Kubernetes-Pf-Prioritylevel-Uid: f5a112aa-d930-4a3d-81ed-d6e3b0717497
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0dd23333-0a50-4b04-a4e4-6cb364d94d46","resourceVersion":"201","creationTimestamp":"2026-12-31T01:37:43Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 13c0ecd1-1cb4-40cd-b8ac-e2d1c39a4730
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 903b84a7-974c-476e-ae67-bda8595e56c3
        X-Kubernetes-Pf-Prioritylevel-Uid: f5a112aa-d930-4a3d-81ed-d6e3b0717497
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0dd23333-0a50-4b04-a4e4-6cb364d94d46","resourceVersion":"201","creationTimestamp":"2026-12-31T01:37:43Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 88c61163-b7e7-4cd2-ad25-77adb41ce0b7
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 903b84a7-974c-476e-ae67-bda8595e56c3
        X-Kubernetes-Pf-Prioritylevel-Uid: f5a112aa-d930-4a3d-81ed-d6e3b0717497
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0dd23333-0a50-4b04-a4e4-6cb364d94d46","resourceVersion":"201","creationTimestamp":"2026-12-31T01:37:43Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
