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
          name = "ab" # assumed: any other value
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

        Audit-Id: bcba5bc6-173b-42f1-811a-7655a06ee248
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e6e64587-bf0f-41cc-8f64-9951fb327364
        X-Kubernetes-Pf-Prioritylevel-Uid: 3f559246-38cd-4cd7-809e-649c7011c30c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"13da3e90-82ca-437d-be96-46a0a1ee7fb6","resourceVersion":"201","creationTimestamp":"2026-12-31T01:42:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:42:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 08ec599b-0f00-416b-84dc-1bada4f850a3
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e6e64587-bf0f-41cc-8f64-9951fb327364
        X-Kubernetes-Pf-Prioritylevel-Uid: 3f559246-38cd-4cd7-809e-649c7011c30c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"13da3e90-82ca-437d-be96-46a0a1ee7fb6","resourceVersion":"201","creationTimestamp":"2026-12-31T01:42:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:42:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 1257e1d1-b2cf-4356-b30e-d7a587a14d25
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e6e64587-bf0f-41cc-8f64-9951fb327364
        X-Kubernetes-Pf-Prioritylevel-Uid: 3f559246-38cd-4cd7-809e-649c7011c30c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"13da3e90-82ca-437d-be96-46a0a1ee7fb6","resourceVersion":"201","creationTimestamp":"2026-12-31T01:42:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:42:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    changes:
    - address: kubernetes_secret.it
      resource: kubernetes_secret
      action: replace
      differences:
      - path: [data]
        before: '{}'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"default/a"'
        after: (known after apply)
      - path: [immutable]
        before: 'false'
      - path: [metadata, annotations]
        before: '{}'
      - path: [metadata, generate_name]
        before: '""'
      - path: [metadata, generation]
        before: '0'
        after: (known after apply)
      - path: [metadata, labels]
        before: '{}'
      - path: [metadata, name]
        before: '"a"'
        after: '"ab"'
      - path: [metadata, resource_version]
        before: '"201"'
        after: (known after apply)
      - path: [metadata, uid]
        before: '"13da3e90-82ca-437d-be96-46a0a1ee7fb6"'
        after: (known after apply)
      forced_by:
      - [metadata, name]
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 798b100b-86ee-44a8-8995-1efeabc19266
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e6e64587-bf0f-41cc-8f64-9951fb327364
        X-Kubernetes-Pf-Prioritylevel-Uid: 3f559246-38cd-4cd7-809e-649c7011c30c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"13da3e90-82ca-437d-be96-46a0a1ee7fb6","resourceVersion":"201","creationTimestamp":"2026-12-31T01:42:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:42:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
