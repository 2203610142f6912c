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
          ingress_class_name = "example1" # assumed: required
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
          ingress_class_name = "example1" # assumed: required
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
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","creationTimestamp":null},"spec":{"ingressClassName":"example1","backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{}}}

        Content-Type: application/json
      answer: |2

        Cache-Control: no-cache, private
        Content-Type: application/json
        Warning: 299 - "extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+; use networking.k8s.io/v1 Ingress"
        X-Kubernetes-Pf-Flowschema-Uid: 20599cba-61f7-4ab1-b85d-7066464847cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 0245f0f3-bb1b-4a4a-8564-b7c30c264656
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","uid":"02def1b3-34f7-425e-8e88-4e627e7fd61a","resourceVersion":"221","generation":1,"creationTimestamp":"2026-12-31T01:38:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"extensions/v1beta1","time":"2026-12-31T01:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:backend":{".":{},"f:serviceName":{},"f:servicePort":{}},"f:ingressClassName":{}}}}]},"spec":{"ingressClassName":"example1","backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{}}}
    - &id001
      name: GET /apis/extensions/v1beta1/namespaces/docs/ingresses/wiki
      status: 200
      request: |+
        /apis/extensions/v1beta1/namespaces/docs/ingresses/wiki?

      answer: |2

        Cache-Control: no-cache, private
        Content-Type: application/json
        Warning: 299 - "extensions/v1beta1 Ingress is deprecated in v1.14+, unavailable in v1.22+; use networking.k8s.io/v1 Ingress"
        X-Kubernetes-Pf-Flowschema-Uid: 20599cba-61f7-4ab1-b85d-7066464847cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 0245f0f3-bb1b-4a4a-8564-b7c30c264656
        {"kind":"Ingress","apiVersion":"extensions/v1beta1","metadata":{"name":"wiki","namespace":"docs","uid":"02def1b3-34f7-425e-8e88-4e627e7fd61a","resourceVersion":"222","generation":1,"creationTimestamp":"2026-12-31T01:38:40Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"extensions/v1beta1","time":"2026-12-31T01:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:backend":{".":{},"f:serviceName":{},"f:servicePort":{}},"f:ingressClassName":{}}}},{"manager":"unknown","operation":"Update","apiVersion":"networking.k8s.io/v1","time":"2026-12-31T01:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:loadBalancer":{"f:ingress":{}}}}}]},"spec":{"ingressClassName":"example1","backend":{"serviceName":"example","servicePort":80}},"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.1","hostname":"balancer.example.com"}]}}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_ingress]
    calls: &id002
    - *id001
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Invalid address to set: []string{"spec", "0", "ingress_class_name"}', resource: data.kubernetes_ingress, line: 15, code: 'data "kubernetes_ingress" "wiki" { # assumed: it looks up what was created'}
    planned: [kubernetes_ingress, data.kubernetes_ingress]
    log: |-
      data.kubernetes_ingress.wiki: Refreshing...
      kubernetes_ingress.example: Drift detected (update)
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Invalid address to set: []string{"spec", "0", "ingress_class_name"}
        with data.kubernetes_ingress.wiki,
        on main.tf line 15: data "kubernetes_ingress" "wiki" { # assumed: it looks up what was created
    calls: *id002
