asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_deployment_v1" "ledger" {
        metadata {
          name      = "ledger"
          namespace = local.assumed_kubernetes_namespace_v1_books_metadata_0_name # assumed: refers to a placeholder
        }
        spec {
          replicas = 2
          selector {
            match_labels = { app = "ledger" }
          }
          template {
            metadata {
              labels = { app = "ledger" }
            }
            spec {
              container {
                name  = "main"
                image = "${local.assumed_aws_ecr_repository_ledger_repository_url}:4.2" # assumed: refers to a placeholder
              }
            }
          }
        }
        timeouts { # assumed: required
          create = "5s" # assumed: the edit
        }
      }

      provider "kubernetes" {
      }

      locals {
        assumed_kubernetes_namespace_v1_books_metadata_0_name = "books" # assumed: the value in the report for kubernetes_namespace_v1.books.metadata[0].name
        assumed_aws_ecr_repository_ledger_repository_url = "https://example2.example.com/" # assumed: placeholder for aws_ecr_repository.ledger.repository_url
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.38.0" }
        }
      }
  steps:
  - {action: apply, role: failing}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.33.2, node: absent}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready', resource: kubernetes_deployment_v1, line: 1, code: 'resource "kubernetes_deployment_v1" "ledger" {'}
    planned: [kubernetes_deployment_v1]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      kubernetes_deployment_v1.ledger: Creating...
      kubernetes_deployment_v1.ledger: Creation errored after 5s
      Error: Waiting for rollout to finish: 2 replicas wanted; 0 replicas Ready
        with kubernetes_deployment_v1.ledger,
        on main.tf line 1: resource "kubernetes_deployment_v1" "ledger" {
    calls:
    - name: POST /apis/apps/v1/namespaces/books/deployments
      status: 201
      request: |
        /apis/apps/v1/namespaces/books/deployments?
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"ledger","namespace":"books","creationTimestamp":null},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"ledger"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"ledger"}},"spec":{"containers":[{"name":"main","image":"https://example2.example.com/:4.2","resources":{},"terminationMessagePath":"/dev/termination-log"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"enableServiceLinks":true}},"strategy":{},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 09dd778c-61a2-4a62-8d32-3c1130dd2668
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: fdd9f7fb-255f-4d86-b9f2-740b13effaa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 06ad5ab3-c7f5-428d-8d1c-d167a586e48e
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"ledger","namespace":"books","uid":"58171056-d953-42c4-8772-94d3950ad943","resourceVersion":"211","generation":1,"creationTimestamp":"2026-12-31T01:36:47Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:36:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"ledger"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"ledger"}},"spec":{"containers":[{"name":"main","image":"https://example2.example.com/:4.2","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}
    - name: GET /apis/apps/v1/namespaces/books/deployments/ledger
      status: 200
      request: |+
        /apis/apps/v1/namespaces/books/deployments/ledger?

      answer: |2

        Audit-Id: a5696ffd-2c6c-4632-bda5-841019c785f2
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: fdd9f7fb-255f-4d86-b9f2-740b13effaa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 06ad5ab3-c7f5-428d-8d1c-d167a586e48e
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"ledger","namespace":"books","uid":"58171056-d953-42c4-8772-94d3950ad943","resourceVersion":"223","generation":1,"creationTimestamp":"2026-12-31T01:36:47Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:36:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:36:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"ledger"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"ledger"}},"spec":{"containers":[{"name":"main","image":"https://example2.example.com/:4.2","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-31T01:36:47Z","lastTransitionTime":"2026-12-31T01:36:47Z","reason":"MinimumReplicasUnavailable","message":"Deployment does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:36:47Z","lastTransitionTime":"2026-12-31T01:36:47Z","reason":"ReplicaSetUpdated","message":"ReplicaSet \"ledger-d84748d46\" is progressing."}]}}
    began: true
  - action: plan
    exit_status: 1
    errors:
    - summary: |-
        Unexpected Identity Change: During the read operation, the Terraform Provider unexpectedly returned a different identity then the previously stored one.

        This is always a problem with the provider and should be reported to the provider developer.

        Current Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.NullVal(cty.String), "kind":cty.NullVal(cty.String), "name":cty.NullVal(cty.String), "namespace":cty.NullVal(cty.String)})

        New Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.StringVal("apps/v1"), "kind":cty.StringVal("Deployment"), "name":cty.StringVal("ledger"), "namespace":cty.StringVal("books")})
      resource: kubernetes_deployment_v1
      line: 1
      code: resource "kubernetes_deployment_v1" "ledger" {
    planned: [kubernetes_deployment_v1]
    log: |2-

      Current Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.NullVal(cty.String), "kind":cty.NullVal(cty.String), "name":cty.NullVal(cty.String), "namespace":cty.NullVal(cty.String)})

      New Identity: cty.ObjectVal(map[string]cty.Value{"api_version":cty.StringVal("apps/v1"), "kind":cty.StringVal("Deployment"), "name":cty.StringVal("ledger"), "namespace":cty.StringVal("books")})
        with kubernetes_deployment_v1.ledger,
        on main.tf line 1: resource "kubernetes_deployment_v1" "ledger" {
    calls:
    - name: GET /apis/apps/v1/namespaces/books/deployments/ledger
      status: 200
      request: |+
        /apis/apps/v1/namespaces/books/deployments/ledger?

      answer: |2

        Audit-Id: bd7be931-4f36-417b-a813-8acd0af6e8fc
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: fdd9f7fb-255f-4d86-b9f2-740b13effaa2
        X-Kubernetes-Pf-Prioritylevel-Uid: 06ad5ab3-c7f5-428d-8d1c-d167a586e48e
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"ledger","namespace":"books","uid":"58171056-d953-42c4-8772-94d3950ad943","resourceVersion":"223","generation":1,"creationTimestamp":"2026-12-31T01:36:47Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:36:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:36:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:replicas":{},"f:unavailableReplicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"ledger"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"ledger"}},"spec":{"containers":[{"name":"main","image":"https://example2.example.com/:4.2","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":2,"updatedReplicas":2,"unavailableReplicas":2,"conditions":[{"type":"Available","status":"False","lastUpdateTime":"2026-12-31T01:36:47Z","lastTransitionTime":"2026-12-31T01:36:47Z","reason":"MinimumReplicasUnavailable","message":"Deployment does not have minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:36:47Z","lastTransitionTime":"2026-12-31T01:36:47Z","reason":"ReplicaSetUpdated","message":"ReplicaSet \"ledger-d84748d46\" is progressing."}]}}
