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
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null,"labels":{"team":"b"}},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: bb7c2074-4b54-4afb-bb8f-5909af750e79
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 274d5ec8-67aa-4ff2-a248-ed451e53050a
        X-Kubernetes-Pf-Prioritylevel-Uid: 2d4c2178-1707-47d0-ba40-4955eae4259e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"b52d1884-d397-4c3d-9ad9-b05fd6e3a8bb","resourceVersion":"203","creationTimestamp":"2026-12-31T01:40:42Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 6eac89f9-5f08-44bd-9b09-6e04b20294d4
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 274d5ec8-67aa-4ff2-a248-ed451e53050a
        X-Kubernetes-Pf-Prioritylevel-Uid: 2d4c2178-1707-47d0-ba40-4955eae4259e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"b52d1884-d397-4c3d-9ad9-b05fd6e3a8bb","resourceVersion":"203","creationTimestamp":"2026-12-31T01:40:42Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 5d95ab46-f933-451d-9433-04b548676ce9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 274d5ec8-67aa-4ff2-a248-ed451e53050a
        X-Kubernetes-Pf-Prioritylevel-Uid: 2d4c2178-1707-47d0-ba40-4955eae4259e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"b52d1884-d397-4c3d-9ad9-b05fd6e3a8bb","resourceVersion":"203","creationTimestamp":"2026-12-31T01:40:42Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
run 2:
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

        Audit-Id: e0a72a3c-3069-4116-a977-6ffac63cfcc3
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec30cbe3-1711-4e32-ba07-0d146cf095d5
        X-Kubernetes-Pf-Prioritylevel-Uid: 8b4a1618-f6d5-477c-886a-bce575fd9179
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"c763f755-9517-435a-ab4f-fe7f132533b1","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:37Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: f89535bf-819f-483c-b747-c3e2b8dce4a2
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec30cbe3-1711-4e32-ba07-0d146cf095d5
        X-Kubernetes-Pf-Prioritylevel-Uid: 8b4a1618-f6d5-477c-886a-bce575fd9179
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"c763f755-9517-435a-ab4f-fe7f132533b1","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:37Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: ee8ef4c4-3d18-4fe1-9e4b-478da251b234
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec30cbe3-1711-4e32-ba07-0d146cf095d5
        X-Kubernetes-Pf-Prioritylevel-Uid: 8b4a1618-f6d5-477c-886a-bce575fd9179
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"c763f755-9517-435a-ab4f-fe7f132533b1","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:37Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
