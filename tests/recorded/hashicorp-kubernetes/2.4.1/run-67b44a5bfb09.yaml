asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_ingress" "example" { # assumed: the report gives no whole resource
        metadata {
          name = "wiki" # assumed: the edit
          namespace = "docs" # assumed: the edit
        }
        spec {
          backend {
            service_name = "example"
            service_port = 80
          }
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
        }
      }
    step2: |
      resource "kubernetes_ingress" "example" { # assumed: the report gives no whole resource
        metadata {
          name = "wiki" # assumed: the edit
          namespace = "docs" # assumed: the edit
        }
        spec {
          backend {
            service_name = "example"
            service_port = 80
          }
        }
      }

      data "kubernetes_ingress" "wiki" { # assumed: it looks up what was created
        metadata {
          name = kubernetes_ingress.example.metadata[0].name
          namespace = kubernetes_ingress.example.metadata[0].namespace
        }
        depends_on = [kubernetes_ingress.example]
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
  setup: {version: 1.20.1}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [kubernetes_ingress]
    calls:
    - name: POST /apis/extensions/v1beta1/namespaces/docs/ingresses
      status: 201
      request: |
        /apis/extensions/v1beta1/namespaces/docs/ingresses?
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","creationTimestamp":null},"spec":{"backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{}}}

        Content-Type: application/json
      answer: |2

        Cache-Control: no-cache, private
        Content-Type: application/json
        Warning: 299 - "extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+; use networking.k8s.io/v1 Ingress"
        X-Kubernetes-Pf-Flowschema-Uid: 4fd6ed1f-5103-4cd7-b006-a37baeee00fb
        X-Kubernetes-Pf-Prioritylevel-Uid: 76993673-f00f-4bb3-96dd-654124663bf1
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","uid":"5cc7ee2b-e757-4447-821b-15df22bb4410","resourceVersion":"223","generation":1,"creationTimestamp":"2026-12-31T01:37:55Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"extensions/v1beta1","time":"2026-12-31T01:37:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:backend":{".":{},"f:serviceName":{},"f:servicePort":{}}}}}]},"spec":{"backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{}}}
    - &id001
      name: GET /apis/extensions/v1beta1/namespaces/docs/ingresses/wiki
      status: 200
      request: |+
        /apis/extensions/v1beta1/namespaces/docs/ingresses/wiki?

      answer: |2

        Cache-Control: no-cache, private
        Content-Type: application/json
        Warning: 299 - "extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+; use networking.k8s.io/v1 Ingress"
        X-Kubernetes-Pf-Flowschema-Uid: 4fd6ed1f-5103-4cd7-b006-a37baeee00fb
        X-Kubernetes-Pf-Prioritylevel-Uid: 76993673-f00f-4bb3-96dd-654124663bf1
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","uid":"5cc7ee2b-e757-4447-821b-15df22bb4410","resourceVersion":"224","generation":1,"creationTimestamp":"2026-12-31T01:37:55Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"extensions/v1beta1","time":"2026-12-31T01:37:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:backend":{".":{},"f:serviceName":{},"f:servicePort":{}}}}},{"manager":"unknown","operation":"Update","apiVersion":"networking.k8s.io/v1","time":"2026-12-31T01:37:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:loadBalancer":{"f:ingress":{}}}}}]},"spec":{"backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1","hostname":"balancer.example.com"}]}}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_ingress]
    calls: &id002
    - *id001
  - &id003
    action: plan
    exit_status: 0
    planned: [kubernetes_ingress, data.kubernetes_ingress]
    calls: *id002
  - action: apply
    exit_status: 0
    planned: [kubernetes_ingress, data.kubernetes_ingress]
    changes:
    - address: kubernetes_ingress.example
      resource: kubernetes_ingress
      differences:
      - path: [metadata, annotations]
        after: '{}'
      - path: [metadata, labels]
        after: '{}'
    calls: *id002
  - *id003
