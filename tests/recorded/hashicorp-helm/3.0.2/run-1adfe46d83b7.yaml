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
        assumed_var_notices_release = "example1" # assumed: placeholder for var.notices.release
        assumed_var_notices_namespace = "example2" # assumed: placeholder for var.notices.namespace
        assumed_var_notices_banner = "example3" # assumed: placeholder for var.notices.banner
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
    - name: GET /api/v1/namespaces/example2/secrets?labelSelector=name%3Dexample1%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/example2/secrets?labelSelector=name=example1,owner=helm

      answer: |2

        Audit-Id: 600e0076-9108-4813-93d2-0c2720147c6a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"204"},"items":[]}
    - name: GET /api/v1/namespaces/example2/configmaps/example1-made-up
      status: 404
      request: |+
        /api/v1/namespaces/example2/configmaps/example1-made-up?

      answer: |2

        Audit-Id: ef507eeb-e201-4e61-95f9-8f2eddc019b8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"example1-made-up\" not found","reason":"NotFound","details":{"name":"example1-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/example2/secrets
      status: 201
      request: "/api/v1/namespaces/example2/secrets?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\x1Esh.helm.release.v1.example1.v1\x12 \x1A \" * 2 8 B Z\x17\n\tcreatedAt\x12\n1798679826Z\x10\n\x04name\x12\bexample1Z\r\n\x05owner\x12\x04helmZ\x19\n\x06status\x12\x0Fpending-installZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTX0/bPhT9KtH9vSalDhR++A3K+mcMplHWpFmmyY3d1NS5sWInUFC/++S0KWjSHvYS2Sf33Jtzz8kbICsEUBAvrNBKEPBB4qoE+gYrWRn7iwutyq3gQCHsh+cBCYNT8tgnlFzQ/qD3f3hJBmfk9DwBHxT7RwIXSti2tL2YrJLayhKBwhSllUx5Eo1lSnk1clE9sy34YCyztQEKWiCXmAeHGtj5kK1ZZd3XF8Iyzixz54NGLK3MhAEfGlGZ/RjSO+v1wQem5fwINqFrpcpsAxRrpXywotCKWWGA/jj2O4InRlgrMTe9LSuUk9IOhkV8refFfJuFqlk+lTl/+nTLQlUnN2X+Lbysk0LhYzR6HhZE8fFos4gf1l/zMp+OB+tl9P18OrEX0+FglkQvahHfqy+bFs9Xcd8uo9EmmRGSXel33iRRGd7rZXjWcW/YeLTlw0GUxJ9fWXRZTyfPeRbPGz5u+9xOh9fhInohSXy350wemhneN0t5Vc+LkeHR/PVPDux++tAwVbt97BdksrUoWHdbSdW9cp6UuJK5M2LJEEX1HrdTt+eCoVwJY4FCEAQp/ufNyrrKBPUOhp38ZdEpvrtGvYakuJHIqTds590xnWKXApqi5znbqNclPSgYF0GtUzwWNF2vdJ+LFFq0FerAtzRNDxrcibpHp8Sdd47wMV7Eb7NiNMs+/GQh7H4HAAD//3et9wB4AwAA\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: d285685d-4904-461f-85f4-f576cfce87ca
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"207","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"createdAt":"1798679826","name":"example1","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgwL2JQaFQ5S3RIOXZTYWxEaFIrK0EzSyttY01wbEhXcEZtbXlZM2QxTlM1c1dJblVGQy8rK1MwS1dqU0h2WVMyU2YzM0p0eno4a2JJQ3NFVUJBdnJOQktFUEJCNHFvRStnWXJXUm43aXd1dHlxM2dRQ0hzaCtjQkNZTlQ4dGdubEZ6US9xRDNmM2hKQm1mazlEd0JIeFQ3UndJWFN0aTJ0TDJZckpMYXloS0J3aFNsbFV4NUVvMWxTbmsxY2xFOXN5MzRZQ3l6dFFFS1dpQ1htQWVIR3RqNWtLMVpaZDNYRjhJeXppeHo1NE5HTEszTWhBRWZHbEdaL1JqU08rdjF3UWVtNWZ3SU5xRnJwY3BzQXhScnBYeXdvdENLV1dHQS9qajJPNEluUmxnck1UZTlMU3VVazlJT2hrVjhyZWZGZkp1RnFsaytsVGwvK25UTFFsVW5OMlgrTGJ5c2swTGhZelI2SGhaRThmRm9zNGdmMWwvek1wK09CK3RsOVAxOE9yRVgwK0ZnbGtRdmFoSGZxeStiRnM5WGNkOHVvOUVtbVJHU1hlbDMzaVJSR2Q3clpYaldjVy9ZZUxUbHcwR1V4SjlmV1hSWlR5ZlBlUmJQR3o1dSs5eE9oOWZoSW5vaFNYeTM1MHdlbWhuZU4wdDVWYytMa2VIUi9QVlBEdXgrK3RBd1ZidDk3QmRrc3JVb1dIZGJTZFc5Y3A2VXVKSzVNMkxKRUVYMUhyZFR0K2VDb1Z3Slk0RkNFQVFwL3VmTnlycktCUFVPaHAzOFpkRXB2cnRHdllha3VKSElxVGRzNTkweG5XS1hBcHFpNXpuYnFOY2xQU2dZRjBHdFV6d1dORjJ2ZEorTEZGcTBGZXJBdHpSTkR4cmNpYnBIcDhTZGQ0N3dNVjdFYjdOaU5NcysvR1FoN0g0SEFBRC8vM2V0OXdCNEF3QUE="},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/example2/configmaps?fieldManager=terraform-provider-helm_v3.0.2
      status: 201
      request: |
        /api/v1/namespaces/example2/configmaps?fieldManager=terraform-provider-helm_v3.0.2
        {"apiVersion":"v1","data":{"values":"{\"banner\":\"example3\"}","version":"1.4.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"example1","meta.helm.sh/release-namespace":"example2"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"example1-made-up","namespace":"example2"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: c4bfa34e-f4ff-4375-869a-d64a8b71e271
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"example1-made-up","namespace":"example2","uid":"c2455044-0479-4e71-80d2-cc2c04c34461","resourceVersion":"208","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"example1","meta.helm.sh/release-namespace":"example2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"example3\"}","version":"1.4.0"}}
    - name: PUT /api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v1
      status: 200
      request: "/api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v1?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\x06\n�\x01\n\x1Esh.helm.release.v1.example1.v1\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679826Z\x10\n\x04name\x12\bexample1Z\r\n\x05owner\x12\x04helmZ\x12\n\x06status\x12\bdeployedZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTX2+bPhT9Kuj+XiGNadP+6rc2XRLWtdOaDghjmowxxI1tEDa0aZXvPpmUpJq0h72g64vPuX/O8RsoIhlgYC9E1oIhcIGrogL8BgVvtPmVs1pUW5YDBn/sn3vI907R4xhhdIHHk9H//iWanKHT8wRcEOQfATkTzPRX+4OmDa8NrxRgCJQ2RAiHVrYvw8AFbYhpNWA4lNi5QNekMbZdyQzJiSE2fh9KVYZTpsGFjjV6z4tGZ6MxuEBqHh6SnW+pREU3gFUrhAuGyVoQwzTgHwe+Q/JEM2O4KvVoS6SwvfeFYRVf16EMt9QXXfZUlfnTp1viiza5qcpv/mWbSKEeo9nzVCKRz2ebVfyw/lpWZTCfrLPo+3mwMBfBdLJMohexiu/Fl02fL4t4bLJotkmWCNGr+ohbJIKq+zrzzwbsDZnPtvl0EiXx51cSXbbB4rmkcdjl857nNphe+6voBSXx3R6zeOiW6r7L+FUbypnOo/D1TwzsfrrQEdHafewXpOmaSTKcCi6GX1aTShW8tEJkRCnWHP11avcsieIF0wYweJ6Xqv+cZdU2lGHnXbCTvyw6VUfVsNOhVG24yrEz7evdkTpVgwtwqhzHyoadwdqeJDnz2jpVhwvdwJXufZFCn+0Htcm3NE3fZ7ARtp9hEhvvLOCjvZDbe0XXhH54VT7sfgcAAP//M09DaGkDAAA=\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 7abf0a98-07e9-4db8-9719-90fdcab6049e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgyK2JQaFQ5S3VqK1hpR05hZFArNnJjMlhSTFd0ZE9hRGdoam1vd3h4STF0RURhMGFaWHZQcG1VcEpxMGg3Mmc2NHZQdVgvTzhSc29JaGxnWUM5RTFvSWhjSUdyb2dMOEJnVnZ0UG1WczFwVVc1WURCbi9zbjN2STkwN1I0eGhoZElISGs5SC8vaVdhbktIVDh3UmNFT1FmQVRrVHpQUlgrNE9tRGE4TnJ4UmdDSlEyUkFpSFZyWXZ3OEFGYllocE5XQTRsTmk1UU5la01iWmR5UXpKaVNFMmZoOUtWWVpUcHNHRmpqVjZ6NHRHWjZNeHVFQnFIaDZTblcrcFJFVTNnRlVyaEF1R3lWb1F3elRnSHdlK1EvSkVNMk80S3ZWb1M2U3d2ZmVGWVJWZjE2RU10OVFYWGZaVWxmblRwMXZpaXphNXFjcHYvbVdiU0tFZW85bnpWQ0tSejJlYlZmeXcvbHBXWlRDZnJMUG8rM213TUJmQmRMSk1vaGV4aXUvRmwwMmZMNHQ0YkxKb3RrbVdDTkdyK29oYkpJS3ErenJ6endic0RablB0dmwwRWlYeDUxY1NYYmJCNHJta2Nkamw4NTduTnBoZSs2dm9CU1h4M1I2emVPaVc2cjdMK0ZVYnlwbk9vL0QxVHd6c2ZyclFFZEhhZmV3WHBPbWFTVEtjQ2k2R1gxYVRTaFc4dEVKa1JDbldIUDExYXZjc2llSUYwd1l3ZUo2WHF2K2NaZFUybEdIblhiQ1R2eXc2VlVmVnNOT2hWRzI0eXJFejdldmRrVHBWZ3d0d3Foekh5b2Fkd2RxZUpEbnoyanBWaHd2ZHdKWHVmWkZDbiswSHRjbTNORTNmWjdBUnRwOWhFaHZ2TE9DanZaRGJlMFhYaEg1NFZUN3NmZ2NBQVAvL00wOURhR2tEQUFBPQ=="},"type":"helm.sh/release.v1"}
    began: true
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/example2/secrets?labelSelector=name%3Dexample1%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/example2/secrets?labelSelector=name=example1,owner=helm

      answer: |2

        Audit-Id: b1b4ffb8-026d-4e94-a94c-e118949f8fcc
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"209"},"items":[{"metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgyK2JQaFQ5S3VqK1hpR05hZFArNnJjMlhSTFd0ZE9hRGdoam1vd3h4STF0RURhMGFaWHZQcG1VcEpxMGg3Mmc2NHZQdVgvTzhSc29JaGxnWUM5RTFvSWhjSUdyb2dMOEJnVnZ0UG1WczFwVVc1WURCbi9zbjN2STkwN1I0eGhoZElISGs5SC8vaVdhbktIVDh3UmNFT1FmQVRrVHpQUlgrNE9tRGE4TnJ4UmdDSlEyUkFpSFZyWXZ3OEFGYllocE5XQTRsTmk1UU5la01iWmR5UXpKaVNFMmZoOUtWWVpUcHNHRmpqVjZ6NHRHWjZNeHVFQnFIaDZTblcrcFJFVTNnRlVyaEF1R3lWb1F3elRnSHdlK1EvSkVNMk80S3ZWb1M2U3d2ZmVGWVJWZjE2RU10OVFYWGZaVWxmblRwMXZpaXphNXFjcHYvbVdiU0tFZW85bnpWQ0tSejJlYlZmeXcvbHBXWlRDZnJMUG8rM213TUJmQmRMSk1vaGV4aXUvRmwwMmZMNHQ0YkxKb3RrbVdDTkdyK29oYkpJS3ErenJ6endic0RablB0dmwwRWlYeDUxY1NYYmJCNHJta2Nkamw4NTduTnBoZSs2dm9CU1h4M1I2emVPaVc2cjdMK0ZVYnlwbk9vL0QxVHd6c2ZyclFFZEhhZmV3WHBPbWFTVEtjQ2k2R1gxYVRTaFc4dEVKa1JDbldIUDExYXZjc2llSUYwd1l3ZUo2WHF2K2NaZFUybEdIblhiQ1R2eXc2VlVmVnNOT2hWRzI0eXJFejdldmRrVHBWZ3d0d3Foekh5b2Fkd2RxZUpEbnoyanBWaHd2ZHdKWHVmWkZDbiswSHRjbTNORTNmWjdBUnRwOWhFaHZ2TE9DanZaRGJlMFhYaEg1NFZUN3NmZ2NBQVAvL00wOURhR2tEQUFBPQ=="},"type":"helm.sh/release.v1"}]}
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
    - name: GET /api/v1/namespaces/example2/secrets?labelSelector=name%3Dexample1%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/example2/secrets?labelSelector=name=example1,owner=helm

      answer: |2

        Audit-Id: 5b6ffe24-adf9-4d23-acfb-89926c1132fa
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"210"},"items":[{"metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgyK2JQaFQ5S3VqK1hpR05hZFArNnJjMlhSTFd0ZE9hRGdoam1vd3h4STF0RURhMGFaWHZQcG1VcEpxMGg3Mmc2NHZQdVgvTzhSc29JaGxnWUM5RTFvSWhjSUdyb2dMOEJnVnZ0UG1WczFwVVc1WURCbi9zbjN2STkwN1I0eGhoZElISGs5SC8vaVdhbktIVDh3UmNFT1FmQVRrVHpQUlgrNE9tRGE4TnJ4UmdDSlEyUkFpSFZyWXZ3OEFGYllocE5XQTRsTmk1UU5la01iWmR5UXpKaVNFMmZoOUtWWVpUcHNHRmpqVjZ6NHRHWjZNeHVFQnFIaDZTblcrcFJFVTNnRlVyaEF1R3lWb1F3elRnSHdlK1EvSkVNMk80S3ZWb1M2U3d2ZmVGWVJWZjE2RU10OVFYWGZaVWxmblRwMXZpaXphNXFjcHYvbVdiU0tFZW85bnpWQ0tSejJlYlZmeXcvbHBXWlRDZnJMUG8rM213TUJmQmRMSk1vaGV4aXUvRmwwMmZMNHQ0YkxKb3RrbVdDTkdyK29oYkpJS3ErenJ6endic0RablB0dmwwRWlYeDUxY1NYYmJCNHJta2Nkamw4NTduTnBoZSs2dm9CU1h4M1I2emVPaVc2cjdMK0ZVYnlwbk9vL0QxVHd6c2ZyclFFZEhhZmV3WHBPbWFTVEtjQ2k2R1gxYVRTaFc4dEVKa1JDbldIUDExYXZjc2llSUYwd1l3ZUo2WHF2K2NaZFUybEdIblhiQ1R2eXc2VlVmVnNOT2hWRzI0eXJFejdldmRrVHBWZ3d0d3Foekh5b2Fkd2RxZUpEbnoyanBWaHd2ZHdKWHVmWkZDbiswSHRjbTNORTNmWjdBUnRwOWhFaHZ2TE9DanZaRGJlMFhYaEg1NFZUN3NmZ2NBQVAvL00wOURhR2tEQUFBPQ=="},"type":"helm.sh/release.v1"}]}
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
        When applying changes to helm_release.notices, provider "provider[\"registry.terraform.io/hashicorp/helm\"]" produced an unexpected new value: .metadata.last_deployed: was cty.NumberIntVal(1.798679825e+09), but now cty.NumberIntVal(1.798679832e+09).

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
        before: '1798679825'
        after: '1798679832'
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
    - name: GET /api/v1/namespaces/example2/secrets?labelSelector=name%3Dexample1%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/example2/secrets?labelSelector=name=example1,owner=helm

      answer: |2

        Audit-Id: 7d1f4c9f-6b0c-4c19-81d5-99397a1f5432
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"210"},"items":[{"metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"209","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgyK2JQaFQ5S3VqK1hpR05hZFArNnJjMlhSTFd0ZE9hRGdoam1vd3h4STF0RURhMGFaWHZQcG1VcEpxMGg3Mmc2NHZQdVgvTzhSc29JaGxnWUM5RTFvSWhjSUdyb2dMOEJnVnZ0UG1WczFwVVc1WURCbi9zbjN2STkwN1I0eGhoZElISGs5SC8vaVdhbktIVDh3UmNFT1FmQVRrVHpQUlgrNE9tRGE4TnJ4UmdDSlEyUkFpSFZyWXZ3OEFGYllocE5XQTRsTmk1UU5la01iWmR5UXpKaVNFMmZoOUtWWVpUcHNHRmpqVjZ6NHRHWjZNeHVFQnFIaDZTblcrcFJFVTNnRlVyaEF1R3lWb1F3elRnSHdlK1EvSkVNMk80S3ZWb1M2U3d2ZmVGWVJWZjE2RU10OVFYWGZaVWxmblRwMXZpaXphNXFjcHYvbVdiU0tFZW85bnpWQ0tSejJlYlZmeXcvbHBXWlRDZnJMUG8rM213TUJmQmRMSk1vaGV4aXUvRmwwMmZMNHQ0YkxKb3RrbVdDTkdyK29oYkpJS3ErenJ6endic0RablB0dmwwRWlYeDUxY1NYYmJCNHJta2Nkamw4NTduTnBoZSs2dm9CU1h4M1I2emVPaVc2cjdMK0ZVYnlwbk9vL0QxVHd6c2ZyclFFZEhhZmV3WHBPbWFTVEtjQ2k2R1gxYVRTaFc4dEVKa1JDbldIUDExYXZjc2llSUYwd1l3ZUo2WHF2K2NaZFUybEdIblhiQ1R2eXc2VlVmVnNOT2hWRzI0eXJFejdldmRrVHBWZ3d0d3Foekh5b2Fkd2RxZUpEbnoyanBWaHd2ZHdKWHVmWkZDbiswSHRjbTNORTNmWjdBUnRwOWhFaHZ2TE9DanZaRGJlMFhYaEg1NFZUN3NmZ2NBQVAvL00wOURhR2tEQUFBPQ=="},"type":"helm.sh/release.v1"}]}
    - name: POST /api/v1/namespaces/example2/secrets
      status: 201
      request: "/api/v1/namespaces/example2/secrets?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\x1Esh.helm.release.v1.example1.v2\x12 \x1A \" * 2 8 B Z\x17\n\tcreatedAt\x12\n1798679833Z\x18\n\nmodifiedAt\x12\n1798679826Z\x10\n\x04name\x12\bexample1Z\r\n\x05owner\x12\x04helmZ\x19\n\x06status\x12\x0Fpending-upgradeZ\f\n\aversion\x12\x012\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/4RTX0/bPhT9KtH9vSaldglQv0H59c8YbKOsSbNMkxu7qanjWLETKKjffXJKCpo07SW6vvY5zrnn+BUULTgQ4M+00JIj8EGodQnkFdaiMvYX41qWO86AAO7jswDhYIAe+oigc9IPexd4iMJTNDhLwAdJ/wFAuDcML07R4ByHDsC45LY92i5MVgltRamAwNeKa1oJlXu1zivKOPhgLLW1AQKaKyZUHnRbex+yDa2s++2CW8qopa5+E6dKKzJuwIeGV+bAj3phrw8+UC0Wx2aDHZUssy0QVUvpg+WFltRyA+THke/YPDHcWqFy09vRQjoN7cWwjK/0oljsMiyb1WOZs8f/byiWdXJd5t/wsE4KqR6i8dOoQJJNxttlfL/5kpf5bBJuVtH3s9nUns9G4TyJnuUyvpOft20/X8d9u4rG22SOUHap33HTRGbqTq/waYe9ppPxjo3CKIk/vdBoWM+mT3kWLxo2aXluZqMrvIyeURLfHjDT+2au7pqVuKwXxdiwaPHyJwb2P31oqKzdPA4DMtmGF7RbrYXstpwnpVqL3Bmxokrx6j1nAzfngiqx5sYCgSAIUvWfNy/rKuPEezPs5C+DTtW7a8RrUKq2QjHijdr7bqlOVZcCkirPc7YRr4t4UFDGg1qn6nig6bjSQy5SaLutUNd8TdP0TYOriPt0Sly9d4CP8cJ+mxWjafbhdWHY/w4AAP//RgLR33EDAAA=\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: e971d48b-3088-4229-a4e8-b20c37142a3a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.example1.v2","namespace":"example2","uid":"16977242-de1a-40b1-9af9-f3eb7d941095","resourceVersion":"211","creationTimestamp":"2026-12-31T01:17:13Z","labels":{"createdAt":"1798679833","modifiedAt":"1798679826","name":"example1","owner":"helm","status":"pending-upgrade","version":"2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzRSVFgwL2JQaFQ5S3RIOXZTYWxkZ2xRdjBINTljOFliS09zU2JOTWt4dTdxYW5qV0xFVEtLamZmWEpLQ3BvMDdTVzZ2dlk1enJubitCVVVMVGdRNE0rMDBKSWo4RUdvZFFua0ZkYWlNdllYNDFxV084NkFBTzdqc3dEaFlJQWUrb2lnYzlJUGV4ZDRpTUpUTkRoTHdBZEovd0ZBdURjTUwwN1I0QnlIRHNDNDVMWTkyaTVNVmdsdFJhbUF3TmVLYTFvSmxYdTF6aXZLT1BoZ0xMVzFBUUthS3laVUhuUmJleCt5RGEycysrMkNXOHFvcGE1K0U2ZEtLekp1d0llR1YrYkFqM3Bocnc4K1VDMFd4MmFESFpVc3N5MFFWVXZwZytXRmx0UnlBK1RIa2UvWVBESGNXcUZ5MDl2UlFqb043Y1d3aksvMG9sanNNaXliMVdPWnM4Zi9ieWlXZFhKZDV0L3dzRTRLcVI2aThkT29RSkpOeHR0bGZMLzVrcGY1YkJKdVZ0SDNzOW5VbnM5RzRUeUpudVV5dnBPZnQyMC9YOGQ5dTRyRzIyU09VSGFwMzNIVFJHYnFUcS93YVllOXBwUHhqbzNDS0lrL3ZkQm9XTSttVDNrV0x4bzJhWGx1WnFNcnZJeWVVUkxmSGpEVCsyYXU3cHFWdUt3WHhkaXdhUEh5SndiMlAzMW9xS3pkUEE0RE10bUdGN1JicllYc3Rwd25wVnFMM0JteG9rcng2ajFuQXpmbmdpcXg1c1lDZ1NBSVV2V2ZOeS9yS3VQRWV6UHM1QytEVHRXN2E4UnJVS3EyUWpIaWpkcjdicWxPVlpjQ2tpclBjN1lScjR0NFVGREdnMXFuNm5pZzZialNReTVTYUx1dFVOZDhUZFAwVFlPcmlQdDBTbHk5ZDRDUDhjSitteFdqYWZiaGRXSFkvdzRBQVAvL1JnTFIzM0VEQUFBPQ=="},"type":"helm.sh/release.v1"}
    - name: GET /api/v1/namespaces/example2/configmaps/example1-made-up
      status: 200
      request: |+
        /api/v1/namespaces/example2/configmaps/example1-made-up?

      answer: |2

        Audit-Id: dd13425a-0fa9-45ed-95fd-24f2d63078a8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"example1-made-up","namespace":"example2","uid":"c2455044-0479-4e71-80d2-cc2c04c34461","resourceVersion":"208","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"example1","meta.helm.sh/release-namespace":"example2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"example3\"}","version":"1.4.0"}}
    - name: PATCH /api/v1/namespaces/example2/configmaps/example1-made-up?fieldManager=terraform-provider-helm_v3.0.2
      status: 200
      request: |
        /api/v1/namespaces/example2/configmaps/example1-made-up?fieldManager=terraform-provider-helm_v3.0.2
        {"data":{"version":"1.5.0"}}
        Content-Type: application/strategic-merge-patch+json
      answer: |2

        Audit-Id: 5abc12e5-65a5-4229-a588-c4fac5aea79c
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"example1-made-up","namespace":"example2","uid":"c2455044-0479-4e71-80d2-cc2c04c34461","resourceVersion":"212","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"example1","meta.helm.sh/release-namespace":"example2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"banner\":\"example3\"}","version":"1.5.0"}}
    - name: PUT /api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v1
      status: 200
      request: "/api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v1?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\x1Esh.helm.release.v1.example1.v1\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679826Z\x10\n\x04name\x12\bexample1Z\r\n\x05owner\x12\x04helmZ\x14\n\x06status\x12\nsupersededZ\f\n\aversion\x12\x011\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/5RTX0/bPhT9KtH9vSalDhR++A3K+mcMplHWpFmmybXd1NR2rNgJFNTvPjklLZq0h71U16c+x/fec/IGmigOGPgLUUZyBCEIvSoBv8FKVNb9YtzIcssZYIj78XmE4ugUPfYRRhe4P+j9H1+iwRk6Pc8gBEn+kcC45K692h4srYRxotSAYaqtI1IGtPR9OQ4hWEdcbQGDrQ2vLGecwS4EuiaV8w0r7ggjjvj6fSxdOkG5hRAaXtm9Muqd9foQAjFifgCb2EvJkm4A61rKEBxXRhLHLeAfB70DeGK5c0IXtrclSvru24dhkV6buZpvaSyb5VNZsKdPtySWdXZTFt/iyzpTUj8mo+ehQpKNR5tF+rD+WpTFdDxYL5Pv59OJu5gOB7MseZGL9F5+2bR4sUr7bpmMNtkMIXpljrxJJqm+N8v4rOPekPFoy4aDJEs/v5Lksp5Onguazhs2bnVup8PreJG8oCy923MmD81M3zdLcVXP1ciyZP76Jwd2P0NoiKz9PvYLsnTNFelOKyG7v7wnpV6JwhuxJFrz6piwU79nRbRYcesAQxRFuf4vmJV1RTkO3g07+cuic310DQcNyvVGaIaDYfveHTG57lKAcx0E3jYcdOGOFGE8qk2uDxeaTivf5yKHFm0H9eBbnufvM/gK+59uEl/vPOFjvFDYZsUaQj98VzHsfgcAAP//9QVWV2sDAAA=\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: 219970f2-cf07-44e9-bc86-d37f79a23d4f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.example1.v1","namespace":"example2","uid":"86fa655e-7a54-4895-9c19-3983001ca181","resourceVersion":"213","creationTimestamp":"2026-12-31T01:17:06Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"superseded","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSVFgwL2JQaFQ5S3RIOXZTYWxEaFIrK0EzSyttY01wbEhXcEZtbXliWGQxTlIyck5nSkZOVHZQamtsTFpxMGg3MVUxNmMreC9mZWMvSUdtaWdPR1BnTFVVWnlCQ0VJdlNvQnY4RktWTmI5WXR6SWNzc1pZSWo3OFhtRTR1Z1VQZllSUmhlNFArajlIMStpd1JrNlBjOGdCRW4ra2NDNDVLNjkyaDRzcllSeG90U0FZYXF0STFJR3RQUjlPUTRoV0VkY2JRR0RyUTJ2TEdlY3dTNEV1aWFWOHcwcjdnZ2pqdmo2ZlN4ZE9rRzVoUkFhWHRtOU11cWQ5Zm9RQWpGaWZnQ2IyRXZKa200QTYxcktFQnhYUmhMSExlQWZCNzBEZUdLNWMwSVh0cmNsU3ZydTI0ZGhrVjZidVpwdmFTeWI1Vk5ac0tkUHR5U1dkWFpURnQvaXl6cFRVajhtbytlaFFwS05SNXRGK3JEK1dwVEZkRHhZTDVQdjU5T0p1NWdPQjdNc2VaR0w5RjUrMmJSNHNVcjdicG1NTnRrTUlYcGxqcnhKSnFtK044djRyT1Bla1BGb3k0YURKRXMvdjVMa3NwNU9uZ3VhemhzMmJuVnVwOFByZUpHOG9DeTkyM01tRDgxTTN6ZExjVlhQMWNpeVpQNzZKd2QyUDBOb2lLejlQdllMc25UTkZlbE9LeUc3djd3bnBWNkp3aHV4SkZyejZwaXdVNzluUmJSWWNlc0FReFJGdWY0dm1KVjFSVGtPM2cwNytjdWljMzEwRFFjTnl2VkdhSWFEWWZ2ZUhURzU3bEtBY3gwRTNqWWNkT0dPRkdFOHFrMnVEeGVhVGl2ZjV5S0hGbTBIOWVCYm51ZnZNL2dLKzU5dUVsL3ZQT0ZqdkZEWVpzVWFRajk4VnpIc2ZnY0FBUC8vOVFWV1Yyc0RBQUE9"},"type":"helm.sh/release.v1"}
    - name: PUT /api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v2
      status: 200
      request: "/api/v1/namespaces/example2/secrets/sh.helm.release.v1.example1.v2?\nk8s \n\f\n\x02v1\x12\x06Secret\x12�\a\n�\x01\n\x1Esh.helm.release.v1.example1.v2\x12 \x1A \" * 2 8 B Z\x18\n\nmodifiedAt\x12\n1798679826Z\x10\n\x04name\x12\bexample1Z\r\n\x05owner\x12\x04helmZ\x12\n\x06status\x12\bdeployedZ\f\n\aversion\x12\x012\x12�\x05\n\arelease\x12�\x05H4sIAAAAAAAC/4RTbU/bPBT9K9F9vialdglQf4Py9GUMplFo0izT5CZuamo7VuwECup/n5ySgiZN+xJd3/ic+3KO30BRyYAAe6FSC4bAB67WJZA3WPPK2F8506LcsRwI4D4+CxAOBuihjwg6J/2wd4GHKDxFg7MEfBD0HwCEe8Pw4hQNznHoADkTzLZX24PJKq4tLxUQeNRFRXPmZaXryzLwwVhqawMEjiX2PmQbWlnXrmSW5tRSF78PpUrLM2bAh4ZV5sCLemGvDz5QzRfHZIMdlSizLRBVC+GDZVILapkB8uPId0yeGGYtV4Xp7agUrve2MCzjK72Qi12GRbN6Kov86f8bikWdXJfFdzysEynUQzR+Hkkk8sl4u4zvN9+KsphNws0qejybTe35bBTOk+hFLOM78XXb5ot13LeraLxN5ghll/oDN01Epu70Cp922Gs6Ge/yURgl8ZdXGg3r2fS5yOJFk09anpvZ6AovoxeUxLcHzPS+mau7ZsUv64UcmzxavP6Jgf1PHxoqarePw4JMtmGSdqc1F90vp0mp1rxwQqyoUqz68NfA7VlSxdfMWCAQBEGq/vPmZV1ljHjvgp38ZdGp+lCNeA1K1ZarnHijtt4t1anqXEBS5XlONuJ11g4kzVlQ61QdLzQdV3rwRQptth3UJd/SNH2fwUXEfbpJXLx3gM/2wn7rFaNp9ulVYdj/DgAA//9ss5tqaQMAAA==\x1A\x12helm.sh/release.v1\x1A \" \nContent-Type: application/vnd.kubernetes.protobuf\n"
      answer: |2

        Audit-Id: fe236012-cc06-41df-86c4-2ec6c53335b8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: dc4ea741-af2e-4a9a-8ef6-c62fe0b60a4b
        X-Kubernetes-Pf-Prioritylevel-Uid: b6a301b1-d96d-4d88-a91c-29d9311e48ce
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.example1.v2","namespace":"example2","uid":"16977242-de1a-40b1-9af9-f3eb7d941095","resourceVersion":"214","creationTimestamp":"2026-12-31T01:17:13Z","labels":{"modifiedAt":"1798679826","name":"example1","owner":"helm","status":"deployed","version":"2"},"managedFields":[{"manager":"terraform-provider-helm_v3.0.2","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzRSVGJVL2JQQlQ5SzlGOXZpYWxkZ2xRZjRQeTlHVU1wbEZvMGl6VDVDWnVhbW83VnV3RUN1cC9uNXlTZ2laTit4SmQzL2ljKzNLTzMwQlJ5WUFBZTZGU0M0YkFCNjdXSlpBM1dQUEsyRjg1MDZMY3NSd0k0RDQrQ3hBT0J1aWhqd2c2Si8yd2Q0R0hLRHhGZzdNRWZCRDBId0NFZThQdzRoUU56bkhvQURrVHpMWlgyNFBKS3E0dEx4VVFlTlJGUlhQbVphWHJ5ekx3d1ZocWF3TUVqaVgyUG1RYldsblhybVNXNXRSU0Y3OFBwVXJMTTJiQWg0WlY1c0NMZW1HdkR6NVF6UmZIWklNZGxTaXpMUkJWQytHRFpWSUxhcGtCOHVQSWQweWVHR1l0VjRYcDdhZ1VydmUyTUN6aks3MlFpMTJHUmJONktvdjg2ZjhiaWtXZFhKZkZkenlzRXluVVF6UitIa2trOHNsNHU0enZOOStLc3BoTndzMHFlanliVGUzNWJCVE9rK2hGTE9NNzhYWGI1b3QxM0xlcmFMeE41Z2hsbC9vRE4wMUVwdTcwQ3A5MjJHczZHZS95VVJnbDhaZFhHZzNyMmZTNXlPSkZrMDlhbnB2WjZBb3ZveGVVeExjSHpQUyttYXU3WnNVdjY0VWNtenhhdlA2SmdmMVBIeG9xYXJlUHc0Sk10bUdTZHFjMUY5MHZwMG1wMXJ4d1FxeW9VcXo2OE5mQTdWbFN4ZGZNV0NBUUJFR3EvdlBtWlYxbGpIanZncDM4WmRHcCtsQ05lQTFLMVphcm5IaWp0dDR0MWFucVhFQlM1WGxPTnVKMTFnNGt6VmxRNjFRZEx6UWRWM3J3UlFwdHRoM1VKZC9TTkgyZndVWEVmYnBKWEx4M2dNLzJ3bjdyRmFOcDl1bFZZZGovRGdBQS8vOXNzNXRxYVFNQUFBPT0="},"type":"helm.sh/release.v1"}
    began: true
