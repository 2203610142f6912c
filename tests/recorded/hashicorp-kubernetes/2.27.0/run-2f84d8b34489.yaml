asked:
  terraform: 1.5.7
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

        Audit-Id: ebe93596-0f1c-4ed3-abad-cf643cb9a2ec
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 167a7a7b-45a7-468d-8978-ec585cab4acb
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a2a1e8-580a-4b75-8d4a-e15063fbadd8
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"a3200dfc-45df-4f15-90a1-43ed6f452770","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:11Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 210538fa-a9e2-4ba9-b565-0442cd592480
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 167a7a7b-45a7-468d-8978-ec585cab4acb
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a2a1e8-580a-4b75-8d4a-e15063fbadd8
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"a3200dfc-45df-4f15-90a1-43ed6f452770","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:11Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: a9da5854-0518-4243-97be-11751fd86800
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 167a7a7b-45a7-468d-8978-ec585cab4acb
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a2a1e8-580a-4b75-8d4a-e15063fbadd8
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"a3200dfc-45df-4f15-90a1-43ed6f452770","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:11Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 4c64157a-7f9b-4ecd-8f89-45607ccd27b3
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 167a7a7b-45a7-468d-8978-ec585cab4acb
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a2a1e8-580a-4b75-8d4a-e15063fbadd8
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"a3200dfc-45df-4f15-90a1-43ed6f452770","resourceVersion":"201","creationTimestamp":"2026-12-31T01:43:11Z","labels":{"team":"b"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:43:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
