asked:
  terraform: 1.15.5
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

        Audit-Id: c9ac041f-7043-49e6-809c-e5122b9bd558
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6260d7ef-93a8-483c-bf22-1d221b19487c
        X-Kubernetes-Pf-Prioritylevel-Uid: 68060849-d5ea-49e1-9911-1b7bf5d9152a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"1b8c37c9-b2b9-42d0-9468-416d07853908","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:59Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
    - name: GET /api/v1/namespaces/default/secrets/a
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets/a?

      answer: |2

        Audit-Id: 48f1e362-628f-4de5-bfc1-095c179dcbdd
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6260d7ef-93a8-483c-bf22-1d221b19487c
        X-Kubernetes-Pf-Prioritylevel-Uid: 68060849-d5ea-49e1-9911-1b7bf5d9152a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"1b8c37c9-b2b9-42d0-9468-416d07853908","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:59Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 4fc91f69-8785-4e26-94d7-c4f4b70f9206
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6260d7ef-93a8-483c-bf22-1d221b19487c
        X-Kubernetes-Pf-Prioritylevel-Uid: 68060849-d5ea-49e1-9911-1b7bf5d9152a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"1b8c37c9-b2b9-42d0-9468-416d07853908","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:59Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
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

        Audit-Id: 700008e0-dfcf-4dec-8996-a0013dd4dd80
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 6260d7ef-93a8-483c-bf22-1d221b19487c
        X-Kubernetes-Pf-Prioritylevel-Uid: 68060849-d5ea-49e1-9911-1b7bf5d9152a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"a","namespace":"default","uid":"1b8c37c9-b2b9-42d0-9468-416d07853908","resourceVersion":"203","creationTimestamp":"2026-12-31T01:39:59Z","labels":{"team":"a"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:39:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{".":{},"f:team":{}}},"f:type":{}}}]},"type":"Opaque"}
