asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "helm_release" "notices" {

        name      = local.assumed_var_notices_release # assumed: refers to a placeholder
        chart     = "${path.module}/charts/notices"
        namespace = local.assumed_var_notices_namespace # assumed: refers to a placeholder

        set = [
          {
            name  = "banner"
            value = local.assumed_var_notices_banner
          }
        ] # assumed: refers to a placeholder
      }

      provider "helm" {
      }

      locals {
        assumed_var_notices_release = "alt41" # assumed: placeholder for var.notices.release
        assumed_var_notices_namespace = "alt42" # assumed: placeholder for var.notices.namespace
        assumed_var_notices_banner = "alt43" # assumed: placeholder for var.notices.banner
      }

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "3.0.2" }
        }
      }
  steps:
  - action: apply
    role: setup
    fixtures:
    - path: charts/notices/Chart.yaml
      value: |
        apiVersion: "v2"
        name: "notices"
        version: "1.4.0"
    - path: charts/notices/templates/settings.yaml
      value: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: {{ .Release.Name }}-made-up
        data:
          version: {{ .Chart.Version | quote }}
          values: {{ toJson .Values | quote }}
  - {action: plan, role: control}
  - action: plan
    fixtures:
    - path: charts/notices/Chart.yaml
      value: |
        apiVersion: "v2"
        name: "notices"
        version: "1.5.0"
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.31.4}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/alt42/secrets?labelSelector=name%3Dalt41%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/alt42/secrets?labelSelector=name=alt41,owner=helm

      answer: |2

        Audit-Id: d0bc0785-3a01-442e-8d5f-e69db75960be
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"204"},"items":[]}
    - name: GET /api/v1/namespaces/alt42/configmaps/alt41-made-up
      status: 404
      request: |+
        /api/v1/namespaces/alt42/configmaps/alt41-made-up?

      answer: |2

        Audit-Id: 5dec8940-2b8e-4bfb-b610-f5f8e4b12753
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"alt41-made-up\" not found","reason":"NotFound","details":{"name":"alt41-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/alt42/secrets
      status: 201
      request: "/api/v1/namespaces/alt42/secrets?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\esh.helm.release.v1.alt41.v1\x12 \x1A \" * 2 8 B Z\x17\n\tcreatedAt\x12\n1798679849Z\r\n\x04name\x12\x05alt41Z\r\n\x05owner\x12\x04helmZ\x19\n\x06status\x12\x0Fpending-installZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTTW/bMAz9KwZ3tdNITdpVtzZdPta1w5oudjwPg2IpjhqZNizZbRrkvw9yPjoM2GEXg3riI0W+5y0gzyUw4Nr2CPigcFkA28JSVcb+ErLUxUYKYEC79CIgNDgnT13CyCWjHzuXfUK7Fz3Si8EHzf+TIKSWtk1tDyatVGlVgcBggsoqrj2FxnKtvRqFrF74BnwwltvaAINSolCYBYcc2PmQrnhl3etzabnglrv4MCAWVqXSgA+NrMy+Den0Ol3wgZdqdgIb6krpIl0Dw1prH6zMS82tNMB+nOqdwDMjrVWYmc6G59qN0jaGeXRTzvLZJqW6WTwXmXj+dMepruPbIvtGr+o41/gUDl8GOdFiNFzPo8fV16zIJqP+ahF+v5iM7eVk0J/G4aueRw/6y7rFs2XUtYtwuI6nhKTX5TtvHOsUH8oF7R25t3w03IhBP4yjz288vKon45csjWaNGLV17iaDGzoPX0kc3e8548dmig/NQl3Xs3xoRDh7+5sDu58+NFzXbh/7BZl0JXN+PC2VPl45TQpcqswJseCIsjp47dwtOeeoltJYYBAEQYIfvGlRV6lk3kGts39sOcF3yZjXkATXCgXzBm2ze14meLQAS9DznGbMaz0e5FzIoC4TPN02x0LJ3hEJtGg7ogO3SZIcXu8i5j7tDC7Yuew/XUX81iKm5Onxx6Kw+x0AAP//Chk2s2kDAAA=\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 820705c5-ea19-4077-b9af-03de779e11ef
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"207","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"createdAt":"1798679849","name":"alt41","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFRXL2JNQXo5S3daM3RkTklUZHBWdHpaZFB0YTF3NW91ZGp3UGcySXBqaHFaTml6WmJScmt2dzl5UGpvTTJHRVhnM3JpSTBXKzV5MGd6eVV3NE5yMkNQaWdjRmtBMjhKU1ZjYitFckxVeFVZS1lFQzc5Q0lnTkRnblQxM0N5Q1dqSHp1WGZVSzdGejNTaThFSHpmK1RJS1NXdGsxdER5YXRWR2xWZ2NCZ2dzb3FyajJGeG5LdHZScUZyRjc0Qm53d2x0dmFBSU5Tb2xDWUJZY2MyUG1Rcm5obDNldHphYm5nbHJ2NE1DQVdWcVhTZ0ErTnJNeStEZW4wT2wzd2daZHFkZ0liNmtycElsMER3MXBySDZ6TVM4MnROTUIrbk9xZHdETWpyVldZbWM2RzU5cU4wamFHZVhSVHp2TFpKcVc2V1R3WG1YaitkTWVwcnVQYkl2dEdyK280MS9nVURsOEdPZEZpTkZ6UG84ZlYxNnpJSnFQK2FoRit2NWlNN2VWazBKL0c0YXVlUncvNnk3ckZzMlhVdFl0d3VJNm5oS1RYNVR0dkhPc1VIOG9GN1IyNXQzdzAzSWhCUDR5anoyODh2S29uNDVjc2pXYU5HTFYxN2lhREd6b1BYMGtjM2U4NTQ4ZG1pZy9OUWwzWHMzeG9SRGg3KzVzRHU1OCtORnpYYmgvN0JabDBKWE4rUEMyVlBsNDVUUXBjcXN3SnNlQ0lzanA0N2R3dE9lZW9sdEpZWUJBRVFZSWZ2R2xSVjZsazNrR3RzMzlzT2NGM3laalhrQVRYQ2dYekJtMnplMTRtZUxRQVM5RHpuR2JNYXowZTVGeklvQzRUUE4wMngwTEozaEVKdEdnN29nTzNTWkljWHU4aTVqN3REQzdZdWV3L1hVWDgxaUttNU9ueHg2S3creDBBQVAvL0NoazJzMmtEQUFBPQ=="},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/alt42/configmaps?fieldManager=terraform-provider-helm_v3.0.2
      status: 201
      request: |
        /api/v1/namespaces/alt42/configmaps?fieldManager=terraform-provider-helm_v3.0.2
        {"apiVersion":"v1","data":{"values":"{\"banner\":\"alt43\"}","version":"1.4.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"alt41","meta.helm.sh/release-namespace":"alt42"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"alt41-made-up","namespace":"alt42"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 521288c9-b91c-4b04-a5b7-6980600b1982
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"alt41-made-up","namespace":"alt42","uid":"6c9b5208-94bc-4894-a955-26ab0c1bd23c","resourceVersion":"208","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"alt41","meta.helm.sh/release-namespace":"alt42"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"alt43\"}","version":"1.4.0"}}
    - name: PUT /api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v1
      status: 200
      request: "/api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v1?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\x06\n�\x01\n\esh.helm.release.v1.alt41.v1\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679849Z\r\n\x04name\x12\x05alt41Z\r\n\x05owner\x12\x04helmZ\x12\n\x06status\x12\bdeployedZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTXW+bMBT9K+juFdLYTdrVb226fKxrpzVdIIxpcowhbmyDsKFNo/z3ySSk06Q97AXZ1/ec+3EOO9BUcSBApR0g8EHorACyg0xUxv5KeSmLLU+BAO7jiwDh4Bw99RFBlwR/7F0OEe5fDNAgBh8k/U9AyiW3bWp7MawSpRWFBgIzbSyV0mOFKl0S+GAstbUBAqcSex/YmlbWtau4pSm11J2PE+nCCsYN+NDwyhx4UW/Q64MPtBSLU7DBjkoWbANE11L6YLkqJbXcAPlx4jsFzwy3Vujc9LZUSdd7WxiW0U25UIstw7JZPRd5+vzpjmJZx7dF/g1f1bGS+ikcv4wUkulkvFlGj+uveZHPJsP1Kvx+MZvay9loOI/DV7mMHuSXTRvPs6hvV+F4E88RYtflO24aS6YfyhUedNhbOhlv09EwjKPPbzS8qmfTl5xFiyadtDx3s9ENXoavKI7uD5jpYzPXD81KXNcLNTZpuHj7GwP7nz40VNZuH4cFGbbmina3TMjuyWlS6EzkTogV1ZpXR3OduyUrqkXGjQUCQRAk+oM3L+qKceId1Tr7x5YT/S4Z8RqU6I3QKfFGbbF7Wia6swBJtOc5zYjXmjpQNOVBXSb69Np0RMnBEQm00XZEF9wlSXLs3p2I+7QzuMPeZf/pKuS3FjElZd2fhGH/OwAA//8kMcWmWgMAAA==\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 87fea675-524c-49f8-89b8-27f7e76ad116
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFhXK2JNQlQ5SytqdUZkTFlUZHJWYjIyNmZLeHJwelZkSUl4cGNvd2hibXlEc0tGTm8vejN5U1NrMDZROTdBWFoxL2VjKzNFT085QlVjU0JBcFIwZzhFSG9yQUN5ZzB4VXh2NUtlU21MTFUrQkFPN2ppd0RoNEJ3OTlSRkJsd1IvN0YwT0VlNWZETkFnQmg4ay9VOUF5aVczYldwN01hd1NwUldGQmdJemJTeVYwbU9GS2wwUytHQXN0YlVCQXFjU2V4L1ltbGJXdGF1NHBTbTExSjJQRStuQ0NzWU4rTkR3eWh4NFVXL1E2NE1QdEJTTFU3REJqa29XYkFORTExTDZZTGtxSmJYY0FQbHg0anNGend5M1Z1amM5TFpVU2RkN1d4aVcwVTI1VUlzdHc3SlpQUmQ1K3Z6cGptSlp4N2RGL2cxZjFiR1MraWtjdjR3VWt1bGt2RmxHait1dmVaSFBKc1AxS3Z4K01admF5OWxvT0kvRFY3bU1IdVNYVFJ2UHM2aHZWK0Y0RTg4Ull0ZmxPMjRhUzZZZnloVWVkTmhiT2hsdjA5RXdqS1BQYnpTOHFtZlRsNXhGaXlhZHREeDNzOUVOWG9hdktJN3VENWpwWXpQWEQ4MUtYTmNMTlRacHVIajdHd1A3bno0MFZOWnVINGNGR2JibWluYTNUTWp1eVdsUzZFemtUb2dWMVpwWFIzT2R1eVVycWtYR2pRVUNRUkFrK29NM0wrcUtjZUlkMVRyN3g1WVQvUzRaOFJxVTZJM1FLZkZHYmJGN1dpYTZzd0JKdE9jNXpZalhtanBRTk9WQlhTYjY5TnAwUk1uQkVRbTAwWFpFRjl3bFNYTHMzcDJJKzdRenVNUGVaZi9wS3VTM0ZqRWxaZDJmaEdIL093QUEvLzhrTWNXbVdnTUFBQT09"},"type":"helm.sh/release.v1"}
    began: true
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/alt42/secrets?labelSelector=name%3Dalt41%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/alt42/secrets?labelSelector=name=alt41,owner=helm

      answer: |2

        Audit-Id: 1bc2c872-fc1a-44c1-8edf-cb7e72a1e417
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"209"},"items":[{"metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFhXK2JNQlQ5SytqdUZkTFlUZHJWYjIyNmZLeHJwelZkSUl4cGNvd2hibXlEc0tGTm8vejN5U1NrMDZROTdBWFoxL2VjKzNFT085QlVjU0JBcFIwZzhFSG9yQUN5ZzB4VXh2NUtlU21MTFUrQkFPN2ppd0RoNEJ3OTlSRkJsd1IvN0YwT0VlNWZETkFnQmg4ay9VOUF5aVczYldwN01hd1NwUldGQmdJemJTeVYwbU9GS2wwUytHQXN0YlVCQXFjU2V4L1ltbGJXdGF1NHBTbTExSjJQRStuQ0NzWU4rTkR3eWh4NFVXL1E2NE1QdEJTTFU3REJqa29XYkFORTExTDZZTGtxSmJYY0FQbHg0anNGend5M1Z1amM5TFpVU2RkN1d4aVcwVTI1VUlzdHc3SlpQUmQ1K3Z6cGptSlp4N2RGL2cxZjFiR1MraWtjdjR3VWt1bGt2RmxHait1dmVaSFBKc1AxS3Z4K01admF5OWxvT0kvRFY3bU1IdVNYVFJ2UHM2aHZWK0Y0RTg4Ull0ZmxPMjRhUzZZZnloVWVkTmhiT2hsdjA5RXdqS1BQYnpTOHFtZlRsNXhGaXlhZHREeDNzOUVOWG9hdktJN3VENWpwWXpQWEQ4MUtYTmNMTlRacHVIajdHd1A3bno0MFZOWnVINGNGR2JibWluYTNUTWp1eVdsUzZFemtUb2dWMVpwWFIzT2R1eVVycWtYR2pRVUNRUkFrK29NM0wrcUtjZUlkMVRyN3g1WVQvUzRaOFJxVTZJM1FLZkZHYmJGN1dpYTZzd0JKdE9jNXpZalhtanBRTk9WQlhTYjY5TnAwUk1uQkVRbTAwWFpFRjl3bFNYTHMzcDJJKzdRenVNUGVaZi9wS3VTM0ZqRWxaZDJmaEdIL093QUEvLzhrTWNXbVdnTUFBQT09"},"type":"helm.sh/release.v1"}]}
  - action: plan
    exit_status: 0
    planned: [helm_release]
    changes:
    - address: helm_release.notices
      resource: helm_release
      differences:
      - path: [version]
        before: '"1.4.0"'
        after: '"1.5.0"'
    calls:
    - name: GET /api/v1/namespaces/alt42/secrets?labelSelector=name%3Dalt41%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/alt42/secrets?labelSelector=name=alt41,owner=helm

      answer: |2

        Audit-Id: fa68b947-ba46-4771-8dc6-cac6b68d9e67
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"210"},"items":[{"metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFhXK2JNQlQ5SytqdUZkTFlUZHJWYjIyNmZLeHJwelZkSUl4cGNvd2hibXlEc0tGTm8vejN5U1NrMDZROTdBWFoxL2VjKzNFT085QlVjU0JBcFIwZzhFSG9yQUN5ZzB4VXh2NUtlU21MTFUrQkFPN2ppd0RoNEJ3OTlSRkJsd1IvN0YwT0VlNWZETkFnQmg4ay9VOUF5aVczYldwN01hd1NwUldGQmdJemJTeVYwbU9GS2wwUytHQXN0YlVCQXFjU2V4L1ltbGJXdGF1NHBTbTExSjJQRStuQ0NzWU4rTkR3eWh4NFVXL1E2NE1QdEJTTFU3REJqa29XYkFORTExTDZZTGtxSmJYY0FQbHg0anNGend5M1Z1amM5TFpVU2RkN1d4aVcwVTI1VUlzdHc3SlpQUmQ1K3Z6cGptSlp4N2RGL2cxZjFiR1MraWtjdjR3VWt1bGt2RmxHait1dmVaSFBKc1AxS3Z4K01admF5OWxvT0kvRFY3bU1IdVNYVFJ2UHM2aHZWK0Y0RTg4Ull0ZmxPMjRhUzZZZnloVWVkTmhiT2hsdjA5RXdqS1BQYnpTOHFtZlRsNXhGaXlhZHREeDNzOUVOWG9hdktJN3VENWpwWXpQWEQ4MUtYTmNMTlRacHVIajdHd1A3bno0MFZOWnVINGNGR2JibWluYTNUTWp1eVdsUzZFemtUb2dWMVpwWFIzT2R1eVVycWtYR2pRVUNRUkFrK29NM0wrcUtjZUlkMVRyN3g1WVQvUzRaOFJxVTZJM1FLZkZHYmJGN1dpYTZzd0JKdE9jNXpZalhtanBRTk9WQlhTYjY5TnAwUk1uQkVRbTAwWFpFRjl3bFNYTHMzcDJJKzdRenVNUGVaZi9wS3VTM0ZqRWxaZDJmaEdIL093QUEvLzhrTWNXbVdnTUFBQT09"},"type":"helm.sh/release.v1"}]}
  - action: apply
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to helm_release.notices, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.revision: was cty.NumberIntVal(1), but now cty.NumberIntVal(2).

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: helm_release
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to helm_release.notices, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.last_deployed: was cty.NumberIntVal(1.798679848e+09), but now cty.NumberIntVal(1.798679857e+09).

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: helm_release
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to helm_release.notices, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.version: was cty.StringVal("1.4.0"), but now cty.StringVal("1.5.0").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: helm_release
    planned: [helm_release]
    log: |-
      This is a bug in the provider, which should be reported in the provider's own issue tracker.

      Error: Provider produced inconsistent result after apply
      When applying changes to helm_release.notices, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.version: was cty.StringVal("1.4.0"), but now cty.StringVal("1.5.0").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    changes:
    - address: helm_release.notices
      resource: helm_release
      differences:
      - path: [metadata, last_deployed]
        before: '1798679848'
        after: '1798679857'
      - path: [metadata, revision]
        before: '1'
        after: '2'
      - path: [metadata, version]
        before: '"1.4.0"'
        after: '"1.5.0"'
      - path: [version]
        before: '"1.4.0"'
        after: '"1.5.0"'
    calls:
    - name: GET /api/v1/namespaces/alt42/secrets?labelSelector=name%3Dalt41%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/alt42/secrets?labelSelector=name=alt41,owner=helm

      answer: |2

        Audit-Id: 1cacb831-7dfa-4864-9b34-25091178e6db
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"210"},"items":[{"metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFhXK2JNQlQ5SytqdUZkTFlUZHJWYjIyNmZLeHJwelZkSUl4cGNvd2hibXlEc0tGTm8vejN5U1NrMDZROTdBWFoxL2VjKzNFT085QlVjU0JBcFIwZzhFSG9yQUN5ZzB4VXh2NUtlU21MTFUrQkFPN2ppd0RoNEJ3OTlSRkJsd1IvN0YwT0VlNWZETkFnQmg4ay9VOUF5aVczYldwN01hd1NwUldGQmdJemJTeVYwbU9GS2wwUytHQXN0YlVCQXFjU2V4L1ltbGJXdGF1NHBTbTExSjJQRStuQ0NzWU4rTkR3eWh4NFVXL1E2NE1QdEJTTFU3REJqa29XYkFORTExTDZZTGtxSmJYY0FQbHg0anNGend5M1Z1amM5TFpVU2RkN1d4aVcwVTI1VUlzdHc3SlpQUmQ1K3Z6cGptSlp4N2RGL2cxZjFiR1MraWtjdjR3VWt1bGt2RmxHait1dmVaSFBKc1AxS3Z4K01admF5OWxvT0kvRFY3bU1IdVNYVFJ2UHM2aHZWK0Y0RTg4Ull0ZmxPMjRhUzZZZnloVWVkTmhiT2hsdjA5RXdqS1BQYnpTOHFtZlRsNXhGaXlhZHREeDNzOUVOWG9hdktJN3VENWpwWXpQWEQ4MUtYTmNMTlRacHVIajdHd1A3bno0MFZOWnVINGNGR2JibWluYTNUTWp1eVdsUzZFemtUb2dWMVpwWFIzT2R1eVVycWtYR2pRVUNRUkFrK29NM0wrcUtjZUlkMVRyN3g1WVQvUzRaOFJxVTZJM1FLZkZHYmJGN1dpYTZzd0JKdE9jNXpZalhtanBRTk9WQlhTYjY5TnAwUk1uQkVRbTAwWFpFRjl3bFNYTHMzcDJJKzdRenVNUGVaZi9wS3VTM0ZqRWxaZDJmaEdIL093QUEvLzhrTWNXbVdnTUFBQT09"},"type":"helm.sh/release.v1"}]}
    - name: POST /api/v1/namespaces/alt42/secrets
      status: 201
      request: "/api/v1/namespaces/alt42/secrets?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\esh.helm.release.v1.alt41.v2\x12 \x1A \" * 2 8 B Z\x17\n\tcreatedAt\x12\n1798679858Z\x18\n\nmodifiedAt\x12\n1798679849Z\r\n\x04name\x12\x05alt41Z\r\n\x05owner\x12\x04helmZ\x19\n\x06status\x12\x0Fpending-upgradeZ\f\n\aversion\x12\x012\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/4RTXU/bMBT9K9Hda1Jq0w/wG5T1Ywy2UdakWabJjd3U1HGs2AkU1P8+OW3KNGnaS2Sf63Pse8/JGyiacyBApe0h8EGodQHkDdaiNPYX41oWO86AAO7iQYBwcI4eu4igIcEXnWEf4e6gh3ox+CDpfwjnww7u9wdDfIEHjsC45LY52mxMWgptRaGAwNeSa1oKlXmVzkrKOPhgLLWVAQKaKyZUFrSlvQ/phpbWPTvnljJqqVsfO1OFFSk34EPNS3PQR51+pws+UC0WJ7DGTkoW6RaIqqT0wfJcS2q5AfLjpHcCzwy3VqjMdHY0l66H5mJYRtd6kS92KZb16qnI2NPHW4plFd8U2Td8WcW5VI/h+HmUI8km4+0yeth8yYpsNulvVuH3wWxqh7NRfx6HL3IZ3cvP2wbP1lHXrsLxNp4jlF7pd940lqm61yvca7k3dDLesVE/jKNPrzS8rGbT5yyNFjWbNDq3s9E1XoYvKI7uDpzpQz1X9/VKXFWLfGxYuHj9mwP7nz7UVFZuHocBmXTDc9ru1kK2JedJodYic0asqFK8PIbs3A05p0qsubFAIAiCRH3w5kVVppx4R7fO/jHlRL1bRrwaJWorFCPeqLnsjupEtREgifI85xnxmnAHOWU8qHSiTtW6FUoOiUigQZsWHfiWJMnx9W5F3KfpwS327vSfqcJ+ExGjadr+URj2vwMAAP//SEgJo2IDAAA=\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 4710dbfb-cfd7-451e-b016-221930b67f94
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.alt41.v2","namespace":"alt42","uid":"996db58f-74ae-4e33-8c8a-61d48992cf0e","resourceVersion":"211","creationTimestamp":"2026-12-31T01:17:38Z","labels":{"createdAt":"1798679858","modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"pending-upgrade","version":"2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzRSVFhVL2JNQlQ5SzlIZGExSnEwdy93RzVUMVl3eTJVZGFrV2FiSmpkM1UxSEdzMkFrVTFQOCtPVzNLTkduYVMyU2Y2M1BzZTgvSkd5aWFjeUJBcGUwaDhFR29kUUhrRGRhaU5QWVg0MW9XTzg2QUFPN2lRWUJ3Y0k0ZXU0aWdJY0VYbldFZjRlNmdoM294K0NEcGZ3am53dzd1OXdkRGZJRUhqc0M0NUxZNTJteE1XZ3B0UmFHQXdOZVNhMW9LbFhtVnprcktPUGhnTExXVkFRS2FLeVpVRnJTbHZRL3BocGJXUFR2bmxqSnFxVnNmTzFPRkZTazM0RVBOUzNQUVI1MStwd3MrVUMwV0o3REdUa29XNlJhSXFxVDB3ZkpjUzJxNUFmTGpwSGNDend5M1Zxak1kSFkwbDY2SDVtSllSdGQ2a1M5MktaYjE2cW5JMk5QSFc0cGxGZDhVMlRkOFdjVzVWSS9oK0htVUk4a200KzB5ZXRoOHlZcHNOdWx2VnVIM3dXeHFoN05SZng2SEwzSVozY3ZQMndiUDFsSFhyc0x4TnA0amxGN3BkOTQwbHFtNjF5dmNhN2szZERMZXNWRS9qS05QcnpTOHJHYlQ1eXlORmpXYk5EcTNzOUUxWG9ZdktJN3VEcHpwUXoxWDkvVktYRldMZkd4WXVIajltd1A3bno3VVZGWnVIb2NCbVhURGM5cnUxa0sySmVkSm9kWWljMGFzcUZLOFBJYnMzQTA1cDBxc3ViRkFJQWlDUkgzdzVrVlZwcHg0UjdmTy9qSGxSTDFiUnJ3YUpXb3JGQ1BlcUxuc2p1cEV0UkVnaWZJODV4bnhtbkFIT1dVOHFIU2lUdFc2RlVvT2lVaWdRWnNXSGZpV0pNbng5VzVGM0tmcHdTMzI3dlNmcWNKK0V4R2phZHIrVVJqMnZ3TUFBUC8vU0VnSm8ySURBQUE9"},"type":"helm.sh/release.v1"}
    - name: GET /api/v1/namespaces/alt42/configmaps/alt41-made-up
      status: 200
      request: |+
        /api/v1/namespaces/alt42/configmaps/alt41-made-up?

      answer: |2

        Audit-Id: 13fb2971-83a4-4d54-9ce7-957c9870f3b7
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"alt41-made-up","namespace":"alt42","uid":"6c9b5208-94bc-4894-a955-26ab0c1bd23c","resourceVersion":"208","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"alt41","meta.helm.sh/release-namespace":"alt42"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"alt43\"}","version":"1.4.0"}}
    - name: PATCH /api/v1/namespaces/alt42/configmaps/alt41-made-up?fieldManager=terraform-provider-helm_v3.0.2
      status: 200
      request: |
        /api/v1/namespaces/alt42/configmaps/alt41-made-up?fieldManager=terraform-provider-helm_v3.0.2
        {"data":{"version":"1.5.0"}}
        Content-Type: application/strategic-merge-patch+json
      answer: |2

        Audit-Id: 3e56efb6-9ccf-4bc8-aeba-5d485d24dbe4
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"alt41-made-up","namespace":"alt42","uid":"6c9b5208-94bc-4894-a955-26ab0c1bd23c","resourceVersion":"212","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"alt41","meta.helm.sh/release-namespace":"alt42"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"alt43\"}","version":"1.5.0"}}
    - name: PUT /api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v1
      status: 200
      request: "/api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v1?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\x06\n�\x01\n\esh.helm.release.v1.alt41.v1\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679849Z\r\n\x04name\x12\x05alt41Z\r\n\x05owner\x12\x04helmZ\x14\n\x06status\x12\nsupersededZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTy27bMBD8FWF7lRxTsZOGt8SpH02TonFqyaqKgiZpmTFJESKlxDH87wXlR4oCPfQiLJc7w92d0RY0URwwEOl6CEIQelkC3sJSVNb9YtzIcsMZYIi78UWE4ugcPXURRpc4/ti57KO4e9FDvQxCkOQ/AYxL7trS9mBpJYwTpQYME20dkTKgpTK+CEKwjrjaAgZbG15ZzjiDXQh0RSrnG1bcEUYc8fFhJl06QbmFEBpe2T0z6vQ6XQiBGDE7JZvYU8mSrgHrWsoQHFdGEsct4B8nvlPyzHLnhC5sZ0OU9N23D8M8vTEzNdvQWDaL57Jgz5/uSCzr7LYsvsVXdaakfkqGLwOFJBsN1/P0cfW1KIvJqL9aJN8vJmN3ORn0p1nyKufpg/yybvPFMu26RTJcZ1OE6LV5x40zSfWDWcS9I/aWjIYbNugnWfr5jSRX9WT8UtB01rBRy3M3GdzE8+QVZen9HjN+bKb6oVmI63qmhpYls7e/MbD7GUJDZO33sV+QpSuuyPG0FPJ45TUp9VIUXogF0ZpXB3ud+yUrosWSWwcYoijK9YdgWtYV5Tg4qHX2jy3n+l0yHDQo12uhGQ4G7WP3xOT6aAGc6yDwmuGgtXWkCONRbXJ9um2ORPneETm02XZEn9zmeX7o3kfYf9oZfLDz1X+6CoWtRawh9PgvxbD7HQAA///F3NQHXAMAAA==\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: d51da05d-2175-45a5-8709-b0ada99605a9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.alt41.v1","namespace":"alt42","uid":"16023ffc-78f2-4d4c-9159-669c0d9fcd7c","resourceVersion":"213","creationTimestamp":"2026-12-31T01:17:29Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"superseded","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVHkyN2JNQkQ4RldGN2xSeFRzWk9HdDhTcEgwMlRvbkZxeWFxS2dpWnBtVEZKRVNLbHhESDg3d1hsUjRvQ1BmUWlMSmM3dzkyZDBSWTBVUnd3RU9sNkNFSVFlbGtDM3NKU1ZOYjlZdHpJY3NNWllJaTc4VVdFNHVnY1BYVVJScGM0L3RpNTdLTzRlOUZEdlF4Q2tPUS9BWXhMN3RyUzltQnBKWXdUcFFZTUUyMGRrVEtncFRLK0NFS3dqcmphQWdaYkcxNVp6amlEWFFoMFJTcm5HMWJjRVVZYzhmRmhKbDA2UWJtRkVCcGUyVDB6NnZRNlhRaUJHREU3Slp2WVU4bVNyZ0hyV3NvUUhGZEdFc2N0NEI4bnZsUHl6SExuaEM1c1owT1U5TjIzRDhNOHZURXpOZHZRV0RhTDU3Smd6NS91U0N6cjdMWXN2c1ZYZGFha2ZrcUdMd09GSkJzTjEvUDBjZlcxS0l2SnFMOWFKTjh2Sm1OM09SbjBwMW55S3VmcGcveXlidlBGTXUyNlJUSmNaMU9FNkxWNXg0MHpTZldEV2NTOUkvYVdqSVliTnVnbldmcjVqU1JYOVdUOFV0QjAxckJSeTNNM0dkekU4K1FWWmVuOUhqTitiS2I2b1ZtSTYzcW1ocFlsczdlL01iRDdHVUpEWk8zM3NWK1FwU3V1eVBHMEZQSjQ1VFVwOVZJVVhvZ0YwWnBYQjN1ZCt5VXJvc1dTV3djWW9paks5WWRnV3RZVjVUZzRxSFgyankzbitsMHlIRFFvMTJ1aEdRNEc3V1AzeE9UNmFBR2M2eUR3bXVHZ3RYV2tDT05SYlhKOXVtMk9SUG5lRVRtMDJYWkVuOXptZVg3bzNrZllmOW9aZkxEejFYKzZDb1d0UmF3aDlQZ3Z4YkQ3SFFBQS8vL0YzTlFIWEFNQUFBPT0="},"type":"helm.sh/release.v1"}
    - name: PUT /api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v2
      status: 200
      request: "/api/v1/namespaces/alt42/secrets/sh.helm.release.v1.alt41.v2?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\x06\n�\x01\n\esh.helm.release.v1.alt41.v2\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679849Z\r\n\x04name\x12\x05alt41Z\r\n\x05owner\x12\x04helmZ\x12\n\x06status\x12\bdeployedZ\f\n\aversion\x12\x012\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/4RTXU/bMBT9K9Hda1Jq07TgNyjrxxhMo9CkWabJTdzU1Has2AkU1P8+Of1gmjTtJbKv7zn345y8g6KSAQEqbA+BD1ytSiDvsOKVsb9ypkW5ZTkQwF3cDxAOztFjFxE0IPiiMwgR7vZ7qJeAD4L+B3A+6OAw7A/wBe47QM4Es21qezFZxbXlpQICT7qoaM68rJTaJYEPxlJbGyBwKrHzIVvTyrp2JbM0p5a682EiVVqeMQM+NKwye17UCTtd8IFqPj8FG+yoRJltgKhaCB8sk1pQywyQHye+U/DMMGu5KkxnS6VwvbeFYRFf67mcbzMsmuVzWeTPn28pFnVyUxbf8WWdSKEeo9HLUCKRj0ebRfyw/laUxXQcrpfRU386sYPpMJwl0atYxPfi66aNF6u4a5fRaJPMEMqu9AdukohM3esl7h2xN3Q82ubDMEriL280uqynk5cii+dNPm55bqfDa7yIXlES3+0xk4dmpu6bJb+q53Jk8mj+9jcGdj99aKio3T72CzLZmkl6vK24OD45TUq14oUTYkmVYtXBXOduyZIqvmLGAoEgCFL1yZuVdZUx4h3UOvvHllP1IRnxGpSqDVc58YZtsTuqU3W0AEmV5znNiNeaOpA0Z0GtU3V6bY5E6d4RKbTRdkQXfE/T9NC9OxH3aWdwh53L/tNV2G8tYjTNjn8Sht3vAAAA///LzH3bWgMAAA==\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 892080f1-ef03-46ae-ab90-6a803d608817
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 22097fee-00a6-43b5-b0b2-d4058097e324
        X-Kubernetes-Pf-Prioritylevel-Uid: e1a8ad0b-ef3d-4e79-9492-db6b6cd9095d
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.alt41.v2","namespace":"alt42","uid":"996db58f-74ae-4e33-8c8a-61d48992cf0e","resourceVersion":"214","creationTimestamp":"2026-12-31T01:17:38Z","labels":{"modifiedAt":"1798679849","name":"alt41","owner":"helm","status":"deployed","version":"2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzRSVFhVL2JNQlQ5SzlIZGExSnEwN1RnTnlqcnh4aE1vOUNrV2FiSlRkelUxSGFzMkFrVTFQOCtPZjFnbWpUdEpiS3Y3em4zNDV5OGc2S1NBUUVxYkErQkQxeXRTaUR2c09LVnNiOXlwa1c1WlRrUXdGM2NEeEFPenRGakZ4RTBJUGlpTXdnUjd2WjdxSmVBRDRMK0IzQSs2T0F3N0Evd0JlNDdRTTRFczIxcWV6Rlp4YlhscFFJQ1Q3cW9hTTY4ckpUYUpZRVB4bEpiR3lCd0tySHpJVnZUeXJwMkpiTTBwNWE2ODJFaVZWcWVNUU0rTkt3eWUxN1VDVHRkOElGcVBqOEZHK3lvUkpsdGdLaGFDQjhzazFwUXl3eVFIeWUrVS9ETU1HdTVLa3huUzZWd3ZiZUZZUkZmNjdtY2J6TXNtdVZ6V2VUUG4yOHBGblZ5VXhiZjhXV2RTS0VlbzlITFVDS1JqMGViUmZ5dy9sYVV4WFFjcnBmUlUzODZzWVBwTUp3bDBhdFl4UGZpNjZhTkY2dTRhNWZSYUpQTUVNcXU5QWR1a29oTTNlc2w3aDJ4TjNRODJ1YkRNRXJpTDI4MHVxeW5rNWNpaStkTlBtNTVicWZEYTd5SVhsRVMzKzB4azRkbXB1NmJKYitxNTNKazhtais5amNHZGo5OWFLaW8zVDcyQ3pMWm1rbDZ2SzI0T0Q0NVRVcTE0b1VUWWttVll0WEJYT2R1eVpJcXZtTEdBb0VnQ0ZMMXladVZkWlV4NGgzVU92dkhsbFAxSVJueEdwU3FEVmM1OFladHNUdXFVM1cwQUVtVjV6bk5pTmVhT3BBMFowR3RVM1Y2Ylk1RTZkNFJLYlRSZGtRWGZFL1Q5TkM5T3hIM2FXZHdoNTNML3ROVjJHOHRZalROam44U2h0M3ZBQUFBLy8vTHpIM2JXZ01BQUE9PQ=="},"type":"helm.sh/release.v1"}
    began: true
