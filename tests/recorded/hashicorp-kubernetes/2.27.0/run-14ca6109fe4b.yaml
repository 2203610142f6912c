asked:
  terraform: 1.15.5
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
    step2: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { example1 = "example1" } # assumed: required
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
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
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

        Audit-Id: 753b2331-2104-4c05-b52f-d059265ac496
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 2c405c58-4b9e-4d0b-b493-82cd07d3cee4
        X-Kubernetes-Pf-Prioritylevel-Uid: 187b0753-4a34-437e-a6b5-5f624b486b50
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"740e3349-c0be-43ed-b798-017514e10706","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:02Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 50af66c7-8875-491f-b9e8-ec702ca28fbe
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 2c405c58-4b9e-4d0b-b493-82cd07d3cee4
        X-Kubernetes-Pf-Prioritylevel-Uid: 187b0753-4a34-437e-a6b5-5f624b486b50
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"740e3349-c0be-43ed-b798-017514e10706","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:02Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 6abcbf9a-8fa4-45c4-996c-c1376d24f252
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 2c405c58-4b9e-4d0b-b493-82cd07d3cee4
        X-Kubernetes-Pf-Prioritylevel-Uid: 187b0753-4a34-437e-a6b5-5f624b486b50
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"740e3349-c0be-43ed-b798-017514e10706","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:02Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    changes:
    - address: kubernetes_secret.it
      resource: kubernetes_secret
      differences:
      - path: [metadata, labels, example1]
        after: '"example1"'
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 7523da43-cf31-4a77-a6fc-acfbae91f026
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 2c405c58-4b9e-4d0b-b493-82cd07d3cee4
        X-Kubernetes-Pf-Prioritylevel-Uid: 187b0753-4a34-437e-a6b5-5f624b486b50
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"740e3349-c0be-43ed-b798-017514e10706","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:02Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
