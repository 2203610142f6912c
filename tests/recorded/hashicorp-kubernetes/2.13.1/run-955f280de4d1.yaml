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
          name = "alt43"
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
        default = "alt41" # assumed: placeholder for var.team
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
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","creationTimestamp":null},"spec":{"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"enableServiceLinks":true}},"strategy":{},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 742458b0-02e9-48eb-a3f1-2310eb98b96d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","uid":"1988836b-d0c9-4f43-8ea0-02df966da07c","resourceVersion":"203","generation":1,"creationTimestamp":"2026-12-31T01:20:21Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/alt43
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/alt43?

      answer: |2

        Audit-Id: 6234fb26-3866-407d-a40d-600b24920f87
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","uid":"1988836b-d0c9-4f43-8ea0-02df966da07c","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:20:21Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"alt43-858b8d4d4f\" has successfully progressed."}]}}
    - name: POST /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers
      status: 201
      request: |
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers?
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","creationTimestamp":null},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{}},"status":{"desiredReplicas":0,"currentMetrics":null}}

        Content-Type: application/json
      answer: |2

        Audit-Id: cf427163-0954-4918-bebf-b497283a6996
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    - name: GET /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: 4f81a4cc-e966-454e-8f85-8c8742f12429
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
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
    - name: GET /apis/apps/v1/namespaces/default/deployments/alt43
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/alt43?

      answer: |2

        Audit-Id: 5dc67b4d-1231-4658-a81c-1e09092750e4
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","uid":"1988836b-d0c9-4f43-8ea0-02df966da07c","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:20:21Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"alt43-858b8d4d4f\" has successfully progressed."}]}}
    - name: GET /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: c8052595-a4df-4c35-b100-6dcaefd7cdfc
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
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
    - name: GET /apis/apps/v1/namespaces/default/deployments/alt43
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/alt43?

      answer: |2

        Audit-Id: 9fd98670-eb2d-4d73-8a4e-35e16471e0e9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","uid":"1988836b-d0c9-4f43-8ea0-02df966da07c","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:20:21Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"alt43-858b8d4d4f\" has successfully progressed."}]}}
    - name: PATCH /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout
      status: 200
      request: |
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout?
        [{"path":"/spec/behavior","value":{},"op":"replace"}]
        Content-Type: application/json-patch+json
      answer: |2

        Audit-Id: c39a7153-3390-4a1e-bc83-dd8aecec9e5a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    - name: GET /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: 470496df-97d8-4dbb-8876-3ed004b5f814
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1, kubernetes_horizontal_pod_autoscaler_v2]
    changes: *id001
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/alt43
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/alt43?

      answer: |2

        Audit-Id: 2ae1e6c9-890f-42d0-a821-a08b1b226018
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"alt43","namespace":"default","uid":"1988836b-d0c9-4f43-8ea0-02df966da07c","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:20:21Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:20:21Z","lastTransitionTime":"2026-12-31T01:20:21Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"alt43-858b8d4d4f\" has successfully progressed."}]}}
    - name: GET /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout
      status: 200
      request: |+
        /apis/autoscaling/v2/namespaces/alt41/horizontalpodautoscalers/checkout?

      answer: |2

        Audit-Id: ed6090ca-7908-4195-b0c5-be4dce0db7db
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: bf44531f-8b36-434f-b3ae-75b76e71d87d
        X-Kubernetes-Pf-Prioritylevel-Uid: c5716eb3-cc59-42f1-b039-76f4a86ffd16
        {"kind":"HorizontalPodAutoscaler","apiVersion":"autoscaling/v2","metadata":{"name":"checkout","namespace":"alt41","uid":"1fa6a98b-4ab4-4e38-934c-6fbac1dd7f55","resourceVersion":"219","creationTimestamp":"2026-12-31T01:20:22Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"autoscaling/v2","time":"2026-12-31T01:20:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:behavior":{".":{},"f:scaleDown":{".":{},"f:policies":{},"f:selectPolicy":{}},"f:scaleUp":{".":{},"f:policies":{},"f:selectPolicy":{},"f:stabilizationWindowSeconds":{}}},"f:maxReplicas":{},"f:metrics":{},"f:minReplicas":{},"f:scaleTargetRef":{"f:apiVersion":{},"f:kind":{},"f:name":{}}}}}]},"spec":{"scaleTargetRef":{"kind":"Deployment","name":"alt43","apiVersion":"apps/v1"},"minReplicas":1,"maxReplicas":6,"metrics":[{"type":"Resource","resource":{"name":"memory","target":{"type":"Utilization","averageUtilization":80}}}],"behavior":{"scaleUp":{"stabilizationWindowSeconds":0,"selectPolicy":"Max","policies":[{"type":"Pods","value":4,"periodSeconds":15},{"type":"Percent","value":100,"periodSeconds":15}]},"scaleDown":{"selectPolicy":"Max","policies":[{"type":"Percent","value":100,"periodSeconds":15}]}}},"status":{"desiredReplicas":0,"currentMetrics":null}}
