asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_deployment_v1" "example" { # assumed: the report gives no whole resource
        metadata {
          name = "example1"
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
              toleration { # assumed: from the pasted plan
                effect = "NoExecute" # assumed: the edit
                key = "node.kubernetes.io/not-ready" # assumed: the edit
                operator = "Exists" # assumed: the edit
                toleration_seconds = "45" # assumed: the edit
              }
            }
          }
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.24.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  setup: {version: 1.29.4}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    calls:
    - name: POST /apis/apps/v1/namespaces/default/deployments
      status: 201
      request: |
        /apis/apps/v1/namespaces/default/deployments?
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","creationTimestamp":null},"spec":{"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 61479466-8f7e-49d7-b50f-b86a4c0fc851
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"203","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: ee0ccff6-e8e6-491b-9272-501de1f86de5
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: &id001
    - address: kubernetes_deployment_v1.example
      resource: kubernetes_deployment_v1
      differences:
      - path: [spec, template, spec, toleration, effect]
        after: '"NoExecute"'
      - path: [spec, template, spec, toleration, key]
        after: '"node.kubernetes.io/not-ready"'
      - path: [spec, template, spec, toleration, operator]
        after: '"Exists"'
      - path: [spec, template, spec, toleration, toleration_seconds]
        after: '"45"'
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: 0a12e7ec-3f4b-426c-abd6-5969c9c43d77
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: &id002
    - address: kubernetes_deployment_v1.example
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
    calls:
    - name: PATCH /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |
        /apis/apps/v1/namespaces/default/deployments/example1?
        [{"path":"/spec","value":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"op":"replace"}]
        Content-Type: application/json-patch+json
      answer: |2

        Audit-Id: 7e90e030-346e-44cf-8e99-a3550245c1c1
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: b901d1e2-1861-43bd-ae7a-317ad9415287
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: *id001
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: 0effbced-bae2-4d49-b05a-23a685068964
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: cb806705-7e0c-42bb-85db-d25b05a5a67c
        X-Kubernetes-Pf-Prioritylevel-Uid: 2dc38d01-cc18-44a5-97ff-5236d8b6e06b
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"b1de3573-716c-4a0f-a904-04b6158394d2","resourceVersion":"216","generation":1,"creationTimestamp":"2026-12-31T01:42:13Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:13Z","lastTransitionTime":"2026-12-31T01:42:13Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    calls:
    - name: POST /apis/apps/v1/namespaces/default/deployments
      status: 201
      request: |
        /apis/apps/v1/namespaces/default/deployments?
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","creationTimestamp":null},"spec":{"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 6d5d41e5-7585-4910-8e03-0e903a247bfc
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"203","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: bd5ff15f-ba4b-4390-9ed2-064f2d037028
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"217","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: *id001
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: 0f06835f-8ea6-48d9-a2fc-c2c7cc4ee918
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"217","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
  - action: apply
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: *id002
    calls:
    - name: PATCH /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |
        /apis/apps/v1/namespaces/default/deployments/example1?
        [{"path":"/spec","value":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"op":"replace"}]
        Content-Type: application/json-patch+json
      answer: |2

        Audit-Id: 3acf8d1f-f854-488b-b9cb-01555f6e8ee5
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"217","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: c82d95cb-9c22-47b2-9e82-11409d3ca2c4
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"217","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
    began: true
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes: *id001
    calls:
    - name: GET /apis/apps/v1/namespaces/default/deployments/example1
      status: 200
      request: |+
        /apis/apps/v1/namespaces/default/deployments/example1?

      answer: |2

        Audit-Id: ceb58741-7b18-4bbf-8adf-9b3549370f8f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 1124ddf2-c163-4bfb-888f-5f5aa0660127
        X-Kubernetes-Pf-Prioritylevel-Uid: e2d3bb0f-c73b-44e5-8628-31c6b65a2a2c
        {"kind":"Deployment","apiVersion":"apps/v1","metadata":{"name":"example1","namespace":"default","uid":"555015e9-c4ca-443b-bd32-925307b2db8e","resourceVersion":"217","generation":1,"creationTimestamp":"2026-12-31T01:42:42Z","annotations":{"deployment.kubernetes.io/revision":"1"},"managedFields":[{"manager":"HashiCorp","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:progressDeadlineSeconds":{},"f:replicas":{},"f:revisionHistoryLimit":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{".":{},"f:maxSurge":{},"f:maxUnavailable":{}},"f:type":{}},"f:template":{"f:metadata":{"f:labels":{".":{},"f:app":{}}},"f:spec":{"f:automountServiceAccountToken":{},"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:imagePullPolicy":{},"f:name":{},"f:resources":{},"f:terminationMessagePath":{},"f:terminationMessagePolicy":{}}},"f:dnsPolicy":{},"f:enableServiceLinks":{},"f:restartPolicy":{},"f:schedulerName":{},"f:securityContext":{},"f:shareProcessNamespace":{},"f:terminationGracePeriodSeconds":{},"f:tolerations":{}}}}}},{"manager":"kube-controller-manager","operation":"Update","apiVersion":"apps/v1","time":"2026-12-31T01:42:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{".":{},"f:deployment.kubernetes.io/revision":{}}},"f:status":{"f:availableReplicas":{},"f:conditions":{".":{},"k:{\"type\":\"Available\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"Progressing\"}":{".":{},"f:lastTransitionTime":{},"f:lastUpdateTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updatedReplicas":{}}},"subresource":"status"}]},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"example"}},"template":{"metadata":{"creationTimestamp":null,"labels":{"app":"example"}},"spec":{"containers":[{"name":"main","image":"example:1","resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}],"restartPolicy":"Always","terminationGracePeriodSeconds":30,"dnsPolicy":"ClusterFirst","automountServiceAccountToken":true,"shareProcessNamespace":false,"securityContext":{},"schedulerName":"default-scheduler","tolerations":[{"key":"node.kubernetes.io/not-ready","operator":"Exists","effect":"NoExecute","tolerationSeconds":45}],"enableServiceLinks":true}},"strategy":{"type":"RollingUpdate","rollingUpdate":{"maxUnavailable":"25%","maxSurge":"25%"}},"revisionHistoryLimit":10,"progressDeadlineSeconds":600},"status":{"observedGeneration":1,"replicas":1,"updatedReplicas":1,"readyReplicas":1,"availableReplicas":1,"conditions":[{"type":"Available","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"MinimumReplicasAvailable","message":"Deployment has minimum availability."},{"type":"Progressing","status":"True","lastUpdateTime":"2026-12-31T01:42:42Z","lastTransitionTime":"2026-12-31T01:42:42Z","reason":"NewReplicaSetAvailable","message":"ReplicaSet \"example1-7667446f5b\" has successfully progressed."}]}}
