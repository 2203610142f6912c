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
          kubernetes = { source = "hashicorp/kubernetes", version = "2.26.0" }
        }
      }
    step2: |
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
  - {action: apply, role: setup, release: 2.26.0}
  - {action: plan, role: control, release: 2.26.0}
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

        Audit-Id: a171d4cc-0de9-417a-9240-7a9f4699c318
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 57d58b5a-437f-4222-844f-86db86e5ad76
        X-Kubernetes-Pf-Prioritylevel-Uid: 0cd78596-4204-42d2-87ef-137cf8d47fb4
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"33bc630f-77e2-459a-9935-39ba5a17472a","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:35Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 726a74b8-d4b1-4d43-a6e3-7b6bb2a3a265
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 57d58b5a-437f-4222-844f-86db86e5ad76
        X-Kubernetes-Pf-Prioritylevel-Uid: 0cd78596-4204-42d2-87ef-137cf8d47fb4
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"33bc630f-77e2-459a-9935-39ba5a17472a","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:35Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: e08fb03b-04bb-4037-89fb-565363c1101f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 57d58b5a-437f-4222-844f-86db86e5ad76
        X-Kubernetes-Pf-Prioritylevel-Uid: 0cd78596-4204-42d2-87ef-137cf8d47fb4
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"33bc630f-77e2-459a-9935-39ba5a17472a","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:35Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: c0e99d10-5224-4512-b21e-bdbbafd477ff
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 57d58b5a-437f-4222-844f-86db86e5ad76
        X-Kubernetes-Pf-Prioritylevel-Uid: 0cd78596-4204-42d2-87ef-137cf8d47fb4
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"33bc630f-77e2-459a-9935-39ba5a17472a","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:35Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
