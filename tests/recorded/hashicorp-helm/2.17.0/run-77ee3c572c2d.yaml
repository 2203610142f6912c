asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.helm left out: it is replaced by offline settings

      resource "helm_release" "shares" {
        name       = "shares"
        repository = "http://127.0.0.1:5000/charts/charts-example-com-storage/1" # assumed: a made-up chart
        chart      = "share-provisioner"

        set {
          name  = "server"
          value = local.assumed_aws_efs_file_system_shares_dns_name # assumed: refers to a placeholder
        }
      }

      provider "helm" {
      }

      locals {
        assumed_aws_efs_file_system_shares_dns_name = "example1: example1" # assumed: placeholder for aws_efs_file_system.shares.dns_name
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.17.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.30.3, charts: '[{"apiVersion": "v2", "name": "share-provisioner", "version": "0.1.0"}]'}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: a255b281-c353-4d43-9822-af2f39782735
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"203"},"items":[]}
    - name: GET /api/v1/namespaces/default/configmaps/shares-made-up
      status: 404
      request: |+
        /api/v1/namespaces/default/configmaps/shares-made-up?

      answer: |2

        Audit-Id: f255ef5c-a5e5-4f23-af10-4da5f5939e0e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"shares-made-up\" not found","reason":"NotFound","details":{"name":"shares-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/default/secrets
      status: 201
      request: |
        /api/v1/namespaces/default/secrets?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"createdAt":"1798682394","name":"shares","owner":"helm","status":"pending-install","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1hWUGJNQkQ4SzU3cnF4MWlRNERvRFVMelVRcWRFaG83cmp1ZGl5VTdJcktzc1dSRFlQTGZPM0p3WU1yMG9TOGVhWFczdnIzZEY1QllNQ0NnMTFneERTNXdtWlZBWGlEamxUYS9LVk9pM0RJS0JJSitjT3I1Z1hmczMvZDlNaGlTd1Vrdk9EOGZuZzM4NHhoY0VQaC85WlFKWnRySzlxTFRpaXZEU3drRVpwSWJqc0xoVWhzVXdxa2xaZFVqYnNFRmJkRFVHZ2dvSmltWHVmZGFBenNYMGpWV3hzNWVNSU1VRGRyemUzMmVxc3FHYTE1S1ZvRUxEYXYwL29mOW50L3Jnd3VvK09JQU5vRWxGV1c2QVNKcklWd3dyRkFDRGROQWZoNllEK0NSWnNad21ldmVGZ3RoUmJVandESzZWSXRpc1UwRDBhd2V5cHcrZkw3R1FOVHhWWmwvRDRaMVhBaDVINDRmUjRVdjZHUzhXVVozNjI5NW1jOG1nL1VxL0hFNm01cXoyV2d3ajhNbnNZeHV4ZGROaStkWjFEZXJjTHlKNTc2ZlhxaTN2bWtzVW5tclZzRkoxM3VGay9HV2pnWmhISDE1eG5CWXo2YVBlUm90R2pwcGVhNW5vOHRnR1Q3NWNYU3o3NW5lTlhONTI2ejRSYjBveHBxR2krZS9lMkQzeTRVR1JXMzNzVitRVHRlc3dPNldjZEU5V1hkS21mSGNXcUpaMWJBS0NMQW5MSlJnUG5HNms5MTRnWkpuVEJzZzRIbGVJajg1ODdLdVVrYWNEeVllL1dQNWlYeHpramlObjhnTmw1UTRvM2FHRzFTSjdESkNFdWs0MXNwWGV1MFZTSmxYcTBRZW5wdU9LZGtuSllFV2JhVmI4Q1ZKa2xkVjlrVHM1Nk0yaSs1czYvdm8rVzZiSTYwd3RXR2lMTU5hR05qOUNRQUEvLzkxaEFzb21RTUFBQT09"},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 46a78f82-c8bb-44d1-bb68-cc35ff3d0999
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"2d5c5d12-6b2d-4e5d-b131-b2cd509abe76","resourceVersion":"204","creationTimestamp":"2026-12-31T01:59:54Z","labels":{"createdAt":"1798682394","name":"shares","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1hWUGJNQkQ4SzU3cnF4MWlRNERvRFVMelVRcWRFaG83cmp1ZGl5VTdJcktzc1dSRFlQTGZPM0p3WU1yMG9TOGVhWFczdnIzZEY1QllNQ0NnMTFneERTNXdtWlZBWGlEamxUYS9LVk9pM0RJS0JJSitjT3I1Z1hmczMvZDlNaGlTd1Vrdk9EOGZuZzM4NHhoY0VQaC85WlFKWnRySzlxTFRpaXZEU3drRVpwSWJqc0xoVWhzVXdxa2xaZFVqYnNFRmJkRFVHZ2dvSmltWHVmZGFBenNYMGpWV3hzNWVNSU1VRGRyemUzMmVxc3FHYTE1S1ZvRUxEYXYwL29mOW50L3Jnd3VvK09JQU5vRWxGV1c2QVNKcklWd3dyRkFDRGROQWZoNllEK0NSWnNad21ldmVGZ3RoUmJVandESzZWSXRpc1UwRDBhd2V5cHcrZkw3R1FOVHhWWmwvRDRaMVhBaDVINDRmUjRVdjZHUzhXVVozNjI5NW1jOG1nL1VxL0hFNm01cXoyV2d3ajhNbnNZeHV4ZGROaStkWjFEZXJjTHlKNTc2ZlhxaTN2bWtzVW5tclZzRkoxM3VGay9HV2pnWmhISDE1eG5CWXo2YVBlUm90R2pwcGVhNW5vOHRnR1Q3NWNYU3o3NW5lTlhONTI2ejRSYjBveHBxR2krZS9lMkQzeTRVR1JXMzNzVitRVHRlc3dPNldjZEU5V1hkS21mSGNXcUpaMWJBS0NMQW5MSlJnUG5HNms5MTRnWkpuVEJzZzRIbGVJajg1ODdLdVVrYWNEeVllL1dQNWlYeHpramlObjhnTmw1UTRvM2FHRzFTSjdESkNFdWs0MXNwWGV1MFZTSmxYcTBRZW5wdU9LZGtuSllFV2JhVmI4Q1ZKa2xkVjlrVHM1Nk0yaSs1czYvdm8rVzZiSTYwd3RXR2lMTU5hR05qOUNRQUEvLzkxaEFzb21RTUFBQT09"},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
      status: 201
      request: |
        /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
        {"apiVersion":"v1","data":{"values":"{\"server\":\"example1: example1\"}","version":"0.1.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"shares-made-up","namespace":"default"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 1735588d-edee-4770-9214-bb04dd26c9fe
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"shares-made-up","namespace":"default","uid":"b0c4a060-8767-476f-9757-08ed4eb6e428","resourceVersion":"205","creationTimestamp":"2026-12-31T01:59:55Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"server\":\"example1: example1\"}","version":"0.1.0"}}
    - name: PUT /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1
      status: 200
      request: |
        /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"modifiedAt":"1798682395","name":"shares","owner":"helm","status":"deployed","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1RWUGJNQkQ5SzU3dDFRNlJJVUIwZzlCOGxFS25oTWFPNjA1SHNXVkhSRjlqeVliQTVMOTM1T0RBbE9taEY4M3FhWGUxYjk5N0FVa0VCUXhtVFNwcXdBY21Dd1g0QlFwV0dmczdwNXFyTGMwQlE5Z1BUd01VQnNmb3ZvL3dZSWdISjczdy9IeDROa0RIQ2ZqQXlmL2w1NVJUMjJhMkY1TlZURnVtSkdDWVNXTUo1MTZtaEhaSjRJT3h4TllHTUJ4KzJQbVFyVWxsM2JDQ1dwSVRTMXo4bmxDZ0s5VXd3NVNrRmZqUTBNcnNmK2ozVUs4UFBoRE5GZ2V3Q1YxVHJySU5ZRmx6N29PbFFuTmlxUUg4ODlENUFCNFphaTJUcGVsdGllQ09SVHNDTE9OTHZSQ0xiUmJ5WnZXZ3l2emg4elVKZVoxY3FmSjdPS3dUd2VWOU5INGNDY1R6eVhpempPL1czMHBWemlhRDlTcjZjVHFiMnJQWmFEQlBvaWUrakcvNTEwMkxsMFhjdDZ0b3ZFbm1DR1VYK3ExdW12Qk0zdXBWZU5MVlhwSEplSnVQQmxFU2Yza20wYkNlVFIvTExGNDArYVR0Y3owYlhZYkw2QWtsOGMyK1puclh6T1Z0czJJWDlVS01UUjR0bnYrdWdkMHZIeHJDYTdlUC9ZSk10cWFDZExlQzhlN0pxYU5rd1VvbmlhRlZReXZBUUorSVV4UmhyNHZjeGdXUnJLREdBb1lnQ0ZMNXladXJ1c29vOWo2SWVQU1A1YWZ5VFVuc05TaVZHeVp6N0kzYUdXNklUbVhuRVp4S3ozTlN2clkzZ1NBNURXcWR5c056MDNWSzkwNUpvVVZiNmc1OFNkUDBsWldMc0RzK2NuUG96cFcrdHg3eVd4OFpUVExhMnJrZ05iZXcreE1BQVAvL1ZoUHZkb29EQUFBPQ=="},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 206806c6-4c1c-4ff9-b8d9-01c6364bb29a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"2d5c5d12-6b2d-4e5d-b131-b2cd509abe76","resourceVersion":"206","creationTimestamp":"2026-12-31T01:59:54Z","labels":{"modifiedAt":"1798682395","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1RWUGJNQkQ5SzU3dDFRNlJJVUIwZzlCOGxFS25oTWFPNjA1SHNXVkhSRjlqeVliQTVMOTM1T0RBbE9taEY4M3FhWGUxYjk5N0FVa0VCUXhtVFNwcXdBY21Dd1g0QlFwV0dmczdwNXFyTGMwQlE5Z1BUd01VQnNmb3ZvL3dZSWdISjczdy9IeDROa0RIQ2ZqQXlmL2w1NVJUMjJhMkY1TlZURnVtSkdDWVNXTUo1MTZtaEhaSjRJT3h4TllHTUJ4KzJQbVFyVWxsM2JDQ1dwSVRTMXo4bmxDZ0s5VXd3NVNrRmZqUTBNcnNmK2ozVUs4UFBoRE5GZ2V3Q1YxVHJySU5ZRmx6N29PbFFuTmlxUUg4ODlENUFCNFphaTJUcGVsdGllQ09SVHNDTE9OTHZSQ0xiUmJ5WnZXZ3l2emg4elVKZVoxY3FmSjdPS3dUd2VWOU5INGNDY1R6eVhpempPL1czMHBWemlhRDlTcjZjVHFiMnJQWmFEQlBvaWUrakcvNTEwMkxsMFhjdDZ0b3ZFbm1DR1VYK3ExdW12Qk0zdXBWZU5MVlhwSEplSnVQQmxFU2Yza20wYkNlVFIvTExGNDArYVR0Y3owYlhZYkw2QWtsOGMyK1puclh6T1Z0czJJWDlVS01UUjR0bnYrdWdkMHZIeHJDYTdlUC9ZSk10cWFDZExlQzhlN0pxYU5rd1VvbmlhRlZReXZBUUorSVV4UmhyNHZjeGdXUnJLREdBb1lnQ0ZMNXladXJ1c29vOWo2SWVQU1A1YWZ5VFVuc05TaVZHeVp6N0kzYUdXNklUbVhuRVp4S3ozTlN2clkzZ1NBNURXcWR5c056MDNWSzkwNUpvVVZiNmc1OFNkUDBsWldMc0RzK2NuUG96cFcrdHg3eVd4OFpUVExhMnJrZ05iZXcreE1BQVAvL1ZoUHZkb29EQUFBPQ=="},"type":"helm.sh/release.v1"}
    began: true
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: 04cce81f-3007-40de-8a84-22a783e17ecf
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"206"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"2d5c5d12-6b2d-4e5d-b131-b2cd509abe76","resourceVersion":"206","creationTimestamp":"2026-12-31T01:59:54Z","labels":{"modifiedAt":"1798682395","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1RWUGJNQkQ5SzU3dDFRNlJJVUIwZzlCOGxFS25oTWFPNjA1SHNXVkhSRjlqeVliQTVMOTM1T0RBbE9taEY4M3FhWGUxYjk5N0FVa0VCUXhtVFNwcXdBY21Dd1g0QlFwV0dmczdwNXFyTGMwQlE5Z1BUd01VQnNmb3ZvL3dZSWdISjczdy9IeDROa0RIQ2ZqQXlmL2w1NVJUMjJhMkY1TlZURnVtSkdDWVNXTUo1MTZtaEhaSjRJT3h4TllHTUJ4KzJQbVFyVWxsM2JDQ1dwSVRTMXo4bmxDZ0s5VXd3NVNrRmZqUTBNcnNmK2ozVUs4UFBoRE5GZ2V3Q1YxVHJySU5ZRmx6N29PbFFuTmlxUUg4ODlENUFCNFphaTJUcGVsdGllQ09SVHNDTE9OTHZSQ0xiUmJ5WnZXZ3l2emg4elVKZVoxY3FmSjdPS3dUd2VWOU5INGNDY1R6eVhpempPL1czMHBWemlhRDlTcjZjVHFiMnJQWmFEQlBvaWUrakcvNTEwMkxsMFhjdDZ0b3ZFbm1DR1VYK3ExdW12Qk0zdXBWZU5MVlhwSEplSnVQQmxFU2Yza20wYkNlVFIvTExGNDArYVR0Y3owYlhZYkw2QWtsOGMyK1puclh6T1Z0czJJWDlVS01UUjR0bnYrdWdkMHZIeHJDYTdlUC9ZSk10cWFDZExlQzhlN0pxYU5rd1VvbmlhRlZReXZBUUorSVV4UmhyNHZjeGdXUnJLREdBb1lnQ0ZMNXladXJ1c29vOWo2SWVQU1A1YWZ5VFVuc05TaVZHeVp6N0kzYUdXNklUbVhuRVp4S3ozTlN2clkzZ1NBNURXcWR5c056MDNWSzkwNUpvVVZiNmc1OFNkUDBsWldMc0RzK2NuUG96cFcrdHg3eVd4OFpUVExhMnJrZ05iZXcreE1BQVAvL1ZoUHZkb29EQUFBPQ=="},"type":"helm.sh/release.v1"}]}
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: e1852edf-ce01-4a94-b81a-f22f2c0ec0ae
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"2d5c5d12-6b2d-4e5d-b131-b2cd509abe76","resourceVersion":"206","creationTimestamp":"2026-12-31T01:59:54Z","labels":{"modifiedAt":"1798682395","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1RWUGJNQkQ5SzU3dDFRNlJJVUIwZzlCOGxFS25oTWFPNjA1SHNXVkhSRjlqeVliQTVMOTM1T0RBbE9taEY4M3FhWGUxYjk5N0FVa0VCUXhtVFNwcXdBY21Dd1g0QlFwV0dmczdwNXFyTGMwQlE5Z1BUd01VQnNmb3ZvL3dZSWdISjczdy9IeDROa0RIQ2ZqQXlmL2w1NVJUMjJhMkY1TlZURnVtSkdDWVNXTUo1MTZtaEhaSjRJT3h4TllHTUJ4KzJQbVFyVWxsM2JDQ1dwSVRTMXo4bmxDZ0s5VXd3NVNrRmZqUTBNcnNmK2ozVUs4UFBoRE5GZ2V3Q1YxVHJySU5ZRmx6N29PbFFuTmlxUUg4ODlENUFCNFphaTJUcGVsdGllQ09SVHNDTE9OTHZSQ0xiUmJ5WnZXZ3l2emg4elVKZVoxY3FmSjdPS3dUd2VWOU5INGNDY1R6eVhpempPL1czMHBWemlhRDlTcjZjVHFiMnJQWmFEQlBvaWUrakcvNTEwMkxsMFhjdDZ0b3ZFbm1DR1VYK3ExdW12Qk0zdXBWZU5MVlhwSEplSnVQQmxFU2Yza20wYkNlVFIvTExGNDArYVR0Y3owYlhZYkw2QWtsOGMyK1puclh6T1Z0czJJWDlVS01UUjR0bnYrdWdkMHZIeHJDYTdlUC9ZSk10cWFDZExlQzhlN0pxYU5rd1VvbmlhRlZReXZBUUorSVV4UmhyNHZjeGdXUnJLREdBb1lnQ0ZMNXladXJ1c29vOWo2SWVQU1A1YWZ5VFVuc05TaVZHeVp6N0kzYUdXNklUbVhuRVp4S3ozTlN2clkzZ1NBNURXcWR5c056MDNWSzkwNUpvVVZiNmc1OFNkUDBsWldMc0RzK2NuUG96cFcrdHg3eVd4OFpUVExhMnJrZ05iZXcreE1BQVAvL1ZoUHZkb29EQUFBPQ=="},"type":"helm.sh/release.v1"}]}
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: a58b6c32-1832-49bd-93fb-3c85353d62ab
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: f6965bd8-3a34-4bde-96ba-963c30d584d9
        X-Kubernetes-Pf-Prioritylevel-Uid: 2fb02f5d-4c2f-4553-84eb-cd4631af2078
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"2d5c5d12-6b2d-4e5d-b131-b2cd509abe76","resourceVersion":"206","creationTimestamp":"2026-12-31T01:59:54Z","labels":{"modifiedAt":"1798682395","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:59:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1RWUGJNQkQ5SzU3dDFRNlJJVUIwZzlCOGxFS25oTWFPNjA1SHNXVkhSRjlqeVliQTVMOTM1T0RBbE9taEY4M3FhWGUxYjk5N0FVa0VCUXhtVFNwcXdBY21Dd1g0QlFwV0dmczdwNXFyTGMwQlE5Z1BUd01VQnNmb3ZvL3dZSWdISjczdy9IeDROa0RIQ2ZqQXlmL2w1NVJUMjJhMkY1TlZURnVtSkdDWVNXTUo1MTZtaEhaSjRJT3h4TllHTUJ4KzJQbVFyVWxsM2JDQ1dwSVRTMXo4bmxDZ0s5VXd3NVNrRmZqUTBNcnNmK2ozVUs4UFBoRE5GZ2V3Q1YxVHJySU5ZRmx6N29PbFFuTmlxUUg4ODlENUFCNFphaTJUcGVsdGllQ09SVHNDTE9OTHZSQ0xiUmJ5WnZXZ3l2emg4elVKZVoxY3FmSjdPS3dUd2VWOU5INGNDY1R6eVhpempPL1czMHBWemlhRDlTcjZjVHFiMnJQWmFEQlBvaWUrakcvNTEwMkxsMFhjdDZ0b3ZFbm1DR1VYK3ExdW12Qk0zdXBWZU5MVlhwSEplSnVQQmxFU2Yza20wYkNlVFIvTExGNDArYVR0Y3owYlhZYkw2QWtsOGMyK1puclh6T1Z0czJJWDlVS01UUjR0bnYrdWdkMHZIeHJDYTdlUC9ZSk10cWFDZExlQzhlN0pxYU5rd1VvbmlhRlZReXZBUUorSVV4UmhyNHZjeGdXUnJLREdBb1lnQ0ZMNXladXJ1c29vOWo2SWVQU1A1YWZ5VFVuc05TaVZHeVp6N0kzYUdXNklUbVhuRVp4S3ozTlN2clkzZ1NBNURXcWR5c056MDNWSzkwNUpvVVZiNmc1OFNkUDBsWldMc0RzK2NuUG96cFcrdHg3eVd4OFpUVExhMnJrZ05iZXcreE1BQVAvL1ZoUHZkb29EQUFBPQ=="},"type":"helm.sh/release.v1"}]}
