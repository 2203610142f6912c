asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { "team" = "a" } # assumed: the edit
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
          labels = { "team" = "b" } # assumed: the edit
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
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null,"labels":{"team":"a"}},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 9d5d4472-beda-44c5-a395-a84b56b6421e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 0df1ae17-edb8-4028-8a0f-da9d38dcff08
        X-Kubernetes-Pf-Prioritylevel-Uid: d633e2d5-2f33-4fe7-a13b-c411762c10c0
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"6d089a43-4474-4839-831c-0538a0a22958","resourceVersion":"201","creationTimestamp":"2026-12-31T01:40:58Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: b778b5e1-688a-4c41-b470-a5e985f349c5
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 0df1ae17-edb8-4028-8a0f-da9d38dcff08
        X-Kubernetes-Pf-Prioritylevel-Uid: d633e2d5-2f33-4fe7-a13b-c411762c10c0
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"6d089a43-4474-4839-831c-0538a0a22958","resourceVersion":"201","creationTimestamp":"2026-12-31T01:40:58Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 3d38ba82-32cd-438d-a3da-673b0d4526b8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 0df1ae17-edb8-4028-8a0f-da9d38dcff08
        X-Kubernetes-Pf-Prioritylevel-Uid: d633e2d5-2f33-4fe7-a13b-c411762c10c0
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"6d089a43-4474-4839-831c-0538a0a22958","resourceVersion":"201","creationTimestamp":"2026-12-31T01:40:58Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    changes:
    - address: kubernetes_secret.it
      resource: kubernetes_secret
      differences:
      - path: [metadata, labels, team]
        before: '"a"'
        after: '"b"'
    calls:
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 146af5bd-52bc-4055-ba1b-097f72a2dc8c
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 0df1ae17-edb8-4028-8a0f-da9d38dcff08
        X-Kubernetes-Pf-Prioritylevel-Uid: d633e2d5-2f33-4fe7-a13b-c411762c10c0
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"6d089a43-4474-4839-831c-0538a0a22958","resourceVersion":"201","creationTimestamp":"2026-12-31T01:40:58Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
