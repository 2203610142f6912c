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

        Audit-Id: d725a184-c46f-4023-9b99-21bfb4681c9f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6322dac5-33ee-415a-bd2f-6141345f4abc
        X-Kubernetes-Pf-Prioritylevel-Uid: 95327225-3548-44e0-a9cb-9b66874f1de1
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"d279a92d-1a92-4c15-bbea-39ab4929b50f","resourceVersion":"202","creationTimestamp":"2026-12-31T01:37:15Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 71864008-01df-41ae-9bd3-82ad7a483ba2
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6322dac5-33ee-415a-bd2f-6141345f4abc
        X-Kubernetes-Pf-Prioritylevel-Uid: 95327225-3548-44e0-a9cb-9b66874f1de1
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"d279a92d-1a92-4c15-bbea-39ab4929b50f","resourceVersion":"202","creationTimestamp":"2026-12-31T01:37:15Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 9f394ae7-041f-480a-bc96-272ca67ff33a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6322dac5-33ee-415a-bd2f-6141345f4abc
        X-Kubernetes-Pf-Prioritylevel-Uid: 95327225-3548-44e0-a9cb-9b66874f1de1
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"d279a92d-1a92-4c15-bbea-39ab4929b50f","resourceVersion":"202","creationTimestamp":"2026-12-31T01:37:15Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:37:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","creationTimestamp":null},"type":"Opaque"}

        Content-Type: application/json
      answer: |2

        Audit-Id: aa6e4ee0-931f-470a-bbdf-658ecf68848a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 7f26dfcf-cfa7-42fc-b0e3-6fbda08c13a8
        X-Kubernetes-Pf-Prioritylevel-Uid: ad18bd3f-e92c-4888-bcce-c8332da9d55e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0b7a8d53-d8b7-4dfa-a340-c0f83a5a008d","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:03Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 0f61c273-136e-417b-a804-3db6e5fe784f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 7f26dfcf-cfa7-42fc-b0e3-6fbda08c13a8
        X-Kubernetes-Pf-Prioritylevel-Uid: ad18bd3f-e92c-4888-bcce-c8332da9d55e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0b7a8d53-d8b7-4dfa-a340-c0f83a5a008d","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:03Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 9a85c3ac-6aeb-466f-8153-a86416ed8b6f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 7f26dfcf-cfa7-42fc-b0e3-6fbda08c13a8
        X-Kubernetes-Pf-Prioritylevel-Uid: ad18bd3f-e92c-4888-bcce-c8332da9d55e
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0b7a8d53-d8b7-4dfa-a340-c0f83a5a008d","resourceVersion":"201","creationTimestamp":"2026-12-31T01:38:03Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
