asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_service_account" "reporter" {
        metadata {
          name      = "reporter"
          namespace = "default"
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.11.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.25.3}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Waiting for default secret of "default/reporter" to appear, resource: kubernetes_service_account, line: 1, code: 'resource "kubernetes_service_account" "reporter" {'}
    planned: [kubernetes_service_account]
    log: |-
      kubernetes_service_account.reporter: Still creating... [10s elapsed]
      kubernetes_service_account.reporter: Still creating... [20s elapsed]
      kubernetes_service_account.reporter: Creation errored after 30s
      Error: Waiting for default secret of "default/reporter" to appear
        with kubernetes_service_account.reporter,
        on main.tf line 1: resource "kubernetes_service_account" "reporter" {
    calls:
    - name: POST /api/v1/namespaces/default/serviceaccounts
      status: 201
      request: |
        /api/v1/namespaces/default/serviceaccounts?
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","creationTimestamp":null},"automountServiceAccountToken":true}

        Content-Type: application/json
      answer: |2

        Audit-Id: 09ed6887-fdb4-48ee-a588-f98af4f4424b
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dbf01b1c-dd49-4b01-8de5-4a3c1dfe653a
        X-Kubernetes-Pf-Prioritylevel-Uid: 28f8859b-1722-4d33-9822-3b90398f0114
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","uid":"616f42f5-00ae-40a0-987a-a8fbba72b05b","resourceVersion":"204","creationTimestamp":"2026-12-31T01:40:39Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:automountServiceAccountToken":{}}}]},"automountServiceAccountToken":true}
    - name: GET /api/v1/namespaces/default/serviceaccounts/reporter
      status: 200
      request: |+
        /api/v1/namespaces/default/serviceaccounts/reporter?

      answer: |2

        Audit-Id: 0de59450-4f4a-4847-9b99-6f103a71ec97
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dbf01b1c-dd49-4b01-8de5-4a3c1dfe653a
        X-Kubernetes-Pf-Prioritylevel-Uid: 28f8859b-1722-4d33-9822-3b90398f0114
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","uid":"616f42f5-00ae-40a0-987a-a8fbba72b05b","resourceVersion":"204","creationTimestamp":"2026-12-31T01:40:39Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:40:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:automountServiceAccountToken":{}}}]},"automountServiceAccountToken":true}
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Waiting for default secret of "default/reporter" to appear, resource: kubernetes_service_account, line: 1, code: 'resource "kubernetes_service_account" "reporter" {'}
    planned: [kubernetes_service_account]
    log: |-
      kubernetes_service_account.reporter: Still creating... [10s elapsed]
      kubernetes_service_account.reporter: Still creating... [20s elapsed]
      kubernetes_service_account.reporter: Creation errored after 30s
      Error: Waiting for default secret of "default/reporter" to appear
        with kubernetes_service_account.reporter,
        on main.tf line 1: resource "kubernetes_service_account" "reporter" {
    calls:
    - name: POST /api/v1/namespaces/default/serviceaccounts
      status: 201
      request: |
        /api/v1/namespaces/default/serviceaccounts?
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","creationTimestamp":null},"automountServiceAccountToken":true}

        Content-Type: application/json
      answer: |2

        Audit-Id: 7fc3c834-fb70-415d-8307-9b5ce8a1594e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 17fa00f8-22e9-4cec-9afb-f354281440f5
        X-Kubernetes-Pf-Prioritylevel-Uid: 69c21434-6b9f-4f7e-a905-8aa44862acdf
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","uid":"b87e2a08-aa76-4983-8412-a5fb2ac1c472","resourceVersion":"201","creationTimestamp":"2026-12-31T01:41:24Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:41:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:automountServiceAccountToken":{}}}]},"automountServiceAccountToken":true}
    - name: GET /api/v1/namespaces/default/serviceaccounts/reporter
      status: 200
      request: |+
        /api/v1/namespaces/default/serviceaccounts/reporter?

      answer: |2

        Audit-Id: 1e0c4ba5-3975-46f8-b522-020a8f09ac73
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 17fa00f8-22e9-4cec-9afb-f354281440f5
        X-Kubernetes-Pf-Prioritylevel-Uid: 69c21434-6b9f-4f7e-a905-8aa44862acdf
        {"kind":"ServiceAccount","apiVersion":"v1","metadata":{"name":"reporter","namespace":"default","uid":"b87e2a08-aa76-4983-8412-a5fb2ac1c472","resourceVersion":"201","creationTimestamp":"2026-12-31T01:41:24Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:41:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:automountServiceAccountToken":{}}}]},"automountServiceAccountToken":true}
    began: true
