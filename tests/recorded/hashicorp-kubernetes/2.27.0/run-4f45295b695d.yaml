asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { team = "b" }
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
          labels = { team = "bb" } # assumed: any other value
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
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null,"labels":{"team":"b"}},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: b93bbd75-27b9-41c8-8b12-f31fb43d2a7e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 73f96426-cf8d-40f8-9f08-2e427e624a64
        X-Kubernetes-Pf-Prioritylevel-Uid: 3c065281-30d4-4498-8725-24596f98e0ab
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"433b95b0-0c3d-4b3e-ab80-5dee29a28eb3","resourceVersion":"202","creationTimestamp":"2026-12-31T01:40:22Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: f325aa0e-0d66-42f8-9f7e-cc6326cf6c4d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 73f96426-cf8d-40f8-9f08-2e427e624a64
        X-Kubernetes-Pf-Prioritylevel-Uid: 3c065281-30d4-4498-8725-24596f98e0ab
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"433b95b0-0c3d-4b3e-ab80-5dee29a28eb3","resourceVersion":"202","creationTimestamp":"2026-12-31T01:40:22Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: e2edaef2-b1fc-47e4-b3cd-828c4319fd6d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 73f96426-cf8d-40f8-9f08-2e427e624a64
        X-Kubernetes-Pf-Prioritylevel-Uid: 3c065281-30d4-4498-8725-24596f98e0ab
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"433b95b0-0c3d-4b3e-ab80-5dee29a28eb3","resourceVersion":"202","creationTimestamp":"2026-12-31T01:40:22Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    changes:
    - address: kubernetes_secret.it
      resource: kubernetes_secret
      differences:
      - path: [metadata, labels, team]
        before: '"b"'
        after: '"bb"'
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: d08038a9-7cf5-438f-b91c-a2385b8fcffd
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 73f96426-cf8d-40f8-9f08-2e427e624a64
        X-Kubernetes-Pf-Prioritylevel-Uid: 3c065281-30d4-4498-8725-24596f98e0ab
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"433b95b0-0c3d-4b3e-ab80-5dee29a28eb3","resourceVersion":"202","creationTimestamp":"2026-12-31T01:40:22Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
