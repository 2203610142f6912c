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
          kubernetes = { source = "hashicorp/kubernetes", version = "2.26.0" }
        }
      }
    step2: |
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
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null,"labels":{"team":"b"}},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 649a7be1-9482-470b-9a91-7d3edc61ce72
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 380018de-4979-4130-bf36-ceb22075c8ff
        X-Kubernetes-Pf-Prioritylevel-Uid: ba75541d-775f-410e-bf0b-8d132b1f127c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"840299bd-a064-47f1-9d8b-d3eb4bbc07a7","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:54Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: f9e845c0-da61-4695-ac6c-a259dce7ce84
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 380018de-4979-4130-bf36-ceb22075c8ff
        X-Kubernetes-Pf-Prioritylevel-Uid: ba75541d-775f-410e-bf0b-8d132b1f127c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"840299bd-a064-47f1-9d8b-d3eb4bbc07a7","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:54Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: ac06a520-387c-43b3-be3b-8260c9ce12f1
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 380018de-4979-4130-bf36-ceb22075c8ff
        X-Kubernetes-Pf-Prioritylevel-Uid: ba75541d-775f-410e-bf0b-8d132b1f127c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"840299bd-a064-47f1-9d8b-d3eb4bbc07a7","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:54Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: c1f03b3a-dd71-4acb-9911-0cb91e00603d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 380018de-4979-4130-bf36-ceb22075c8ff
        X-Kubernetes-Pf-Prioritylevel-Uid: ba75541d-775f-410e-bf0b-8d132b1f127c
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"840299bd-a064-47f1-9d8b-d3eb4bbc07a7","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:54Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
