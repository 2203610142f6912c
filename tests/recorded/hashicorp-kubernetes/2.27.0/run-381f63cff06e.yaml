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

        Audit-Id: 402386c0-beec-42ee-a36d-bd1d3c18081e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec783679-c8df-48e4-aa62-926d8cd83fa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 6a276216-5b66-424a-b2f2-538c1bd1bfd6
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0cc1e023-e7f5-4796-92a2-dd36f5853f76","resourceVersion":"201","creationTimestamp":"2026-12-31T01:39:33Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: fad3baea-1df1-4929-be46-25275855df70
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec783679-c8df-48e4-aa62-926d8cd83fa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 6a276216-5b66-424a-b2f2-538c1bd1bfd6
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0cc1e023-e7f5-4796-92a2-dd36f5853f76","resourceVersion":"201","creationTimestamp":"2026-12-31T01:39:33Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 8ac3c2c6-33a3-4531-b805-474376817daf
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec783679-c8df-48e4-aa62-926d8cd83fa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 6a276216-5b66-424a-b2f2-538c1bd1bfd6
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0cc1e023-e7f5-4796-92a2-dd36f5853f76","resourceVersion":"201","creationTimestamp":"2026-12-31T01:39:33Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 43b5af7d-2df2-499c-a3d2-1c81b03e8b72
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: ec783679-c8df-48e4-aa62-926d8cd83fa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 6a276216-5b66-424a-b2f2-538c1bd1bfd6
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"0cc1e023-e7f5-4796-92a2-dd36f5853f76","resourceVersion":"201","creationTimestamp":"2026-12-31T01:39:33Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:type":{}}}]},"type":"Opaque"}
