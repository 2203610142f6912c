asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_horizontal_pod_autoscaler_v2" "checkout" {
        metadata {
          name      = "checkout"
          namespace = var.team
        }

        spec {
          max_replicas = 6

          scale_target_ref {
            api_version = "apps/v1"
            kind        = "Deployment"
            name        = kubernetes_deployment_v1.checkout.metadata[0].name
          }

          metric {
            type = "Resource"
            resource {
              name = "memory"
              target {
                type                = "Utilization"
                average_utilization = 80
              }
            }
          }
        }
      }

      resource "kubernetes_deployment_v1" "checkout" { # assumed: an apply needs it
        metadata {
          name = "example3"
        }
        spec {
          selector {
            match_labels = { app = "example" }
          }
          template {
            metadata {
              labels = { app = "example" }
            }
            spec {
              container {
                name = "main"
                image = "example:1"
              }
            }
          }
        }
      }

      provider "kubernetes" {
      }

      variable "team" {
        default = "example1" # assumed: placeholder for var.team
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.13.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  setup: {version: 1.25.3}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1, kubernetes_horizontal_pod_autoscaler_v2]
    calls:
    - name: POST /apis/apps/v1/namespaces/default/deployments
      status: 201
      request: |
        /apis/apps/v1/namespaces/default/deployments?
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","creationTimestamp":null},"spec":{"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"enableServiceLinks":true}},"strategy":{},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 0b4dc3d4-087c-4575-aa64-69807f7a9e82
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","uid":"32888f6e-7536-4ba7-84b8-fb021d411dae","resourceVersion":"203","generation":1,"creationTimestamp":"2026-12-31T01:19:41Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/example3
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example3?

      answer: |2

        Audit-Id: eeb5e008-04d4-4133-a2b6-115ddb97e5f1
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","uid":"32888f6e-7536-4ba7-84b8-fb021d411dae","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:19:41Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:41Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example3-858b8d4d4f\" has successfully progressed."}]}}
    - name: POST /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers
      status: 201
      request: |
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers?
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","creationTimestamp":null},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{}},"status":{"desiredReplicas":0,"currentMetrics":null}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 791feba0-d268-4f5a-b38f-c8373c92f851
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    - name: GET /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: d6945f7b-b34b-4f0f-a183-1f26e14662f6
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1, kubernetes_horizontal_pod_autoscaler_v2]
    changes: &id001
    - address: kubernetes_horizontal_pod_autoscaler_v2.checkout
      resource: kubernetes_horizontal_pod_autoscaler_v2
      differences:
      - path: [spec, behavior, scale_down, policy, period_seconds]
        before: '15'
      - path: [spec, behavior, scale_down, policy, type]
        before: '"Percent"'
      - path: [spec, behavior, scale_down, policy, value]
        before: '100'
      - path: [spec, behavior, scale_down, select_policy]
        before: '"Max"'
      - path: [spec, behavior, scale_down, stabilization_window_seconds]
        before: '0'
      - path: [spec, behavior, scale_up, policy, period_seconds]
        before: '15'
      - path: [spec, behavior, scale_up, policy, type]
        before: '"Pods"'
      - path: [spec, behavior, scale_up, policy, value]
        before: '4'
      - path: [spec, behavior, scale_up, policy, type]
        before: '"Percent"'
      - path: [spec, behavior, scale_up, policy, value]
        before: '100'
      - path: [spec, behavior, scale_up, select_policy]
        before: '"Max"'
      - path: [spec, behavior, scale_up, stabilization_window_seconds]
        before: '0'
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example3
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example3?

      answer: |2

        Audit-Id: 6bd5071e-c602-4944-b79d-69c4b1bf259d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","uid":"32888f6e-7536-4ba7-84b8-fb021d411dae","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:19:41Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:41Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example3-858b8d4d4f\" has successfully progressed."}]}}
    - name: GET /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: 8134228b-8b1b-451b-b13f-ab834f258c6d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1, kubernetes_horizontal_pod_autoscaler_v2]
    changes:
    - address: kubernetes_deployment_v1.checkout
      resource: kubernetes_deployment_v1
      differences:
      - path: [metadata, annotations]
        after: '{}'
      - path: [metadata, labels]
        after: '{}'
      - path: [spec, template, metadata, annotations]
        after: '{}'
      - path: [spec, template, spec, container, args]
        after: '[]'
      - path: [spec, template, spec, container, command]
        after: '[]'
      - path: [spec, template, spec, node_selector]
        after: '{}'
    - address: kubernetes_horizontal_pod_autoscaler_v2.checkout
      resource: kubernetes_horizontal_pod_autoscaler_v2
      differences:
      - path: [metadata, annotations]
        after: '{}'
      - path: [metadata, labels]
        after: '{}'
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example3
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example3?

      answer: |2

        Audit-Id: e283e474-f0b6-4bea-8864-0e98d6341167
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","uid":"32888f6e-7536-4ba7-84b8-fb021d411dae","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:19:41Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:41Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example3-858b8d4d4f\" has successfully progressed."}]}}
    - name: PATCH /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout
      status: 200
      request: |
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout?
        [{"path":"/spec/behavior","value":{},"op":"replace"}]
        Content-Type: application/json-patch+json
      answer: |2

        Audit-Id: ba268b90-8fb9-48b6-b3c7-9f05807e649a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    - name: GET /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: 74807b18-1c21-499b-abe4-be21e7d89510
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1, kubernetes_horizontal_pod_autoscaler_v2]
    changes: *id001
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example3
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example3?

      answer: |2

        Audit-Id: 77478186-a9af-45b1-a351-530646028f64
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example3","namespace":"default","uid":"32888f6e-7536-4ba7-84b8-fb021d411dae","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:19:41Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:19:42Z","lastTransitionTime":"2026-12-31T01:19:41Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example3-858b8d4d4f\" has successfully progressed."}]}}
    - name: GET /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/example1/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: da996d23-2e78-4c3e-8409-6f735d314784
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: e81d963d-5ad0-4d35-84eb-037a94bcf83e
        X-Kubernetes-Pf-Prioritylevel-Uid: 70a1b862-8e67-4dfd-97b2-10d35e33156c
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"example1","uid":"57d8f713-a671-4bb0-b585-639a6c783a1e","resourceVersion":"219","creationTimestamp":"2026-12-31T01:19:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:19:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"example3","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
