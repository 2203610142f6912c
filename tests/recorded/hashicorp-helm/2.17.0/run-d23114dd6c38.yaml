asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.helm left out: it is replaced by offline settings

      resource "helm_release" "shares" {
        name       = "shares"
        repository = "http://127.0.0.1:5000/charts/charts-example-com-storage" # assumed: a made-up chart
        chart      = "share-provisioner"

        set {
          name  = "server"
          value = local.assumed_aws_efs_file_system_shares_dns_name # assumed: refers to a placeholder
        }
      }

      provider "helm" {
      }

      locals {
        assumed_aws_efs_file_system_shares_dns_name = "example1" # assumed: placeholder for aws_efs_file_system.shares.dns_name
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

        Audit-Id: d3bafa0a-eb11-434c-98c9-fc56c8b1ca52
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"204"},"items":[]}
    - name: GET /api/v1/namespaces/default/configmaps/shares-made-up
      status: 404
      request: |+
        /api/v1/namespaces/default/configmaps/shares-made-up?

      answer: |2

        Audit-Id: 03b6fb10-99ec-4b6d-921f-f59b7e0caf28
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"shares-made-up\" not found","reason":"NotFound","details":{"name":"shares-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/default/secrets
      status: 201
      request: |
        /api/v1/namespaces/default/secrets?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"createdAt":"1798679896","name":"shares","owner":"helm","status":"pending-install","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1gwL2JQaFQ5S3RIOXZTYWxEcitXNFRjbzY1OHhtRVpaazJhWnB0dllTVTBkeDRxZFFFSDk3cE5UV3RDbVBlekZ1cjcyT2ZhNTU3eUF3cElEQmJQR21odndRYWk4QXZvQ3VhaU4vY200bHRXV002QVE5c05oUU1MZ2xOejNDU1VmS0JuMnlObDVmM2c2SUdjSitDRHhId0dNUzI2N3E5M0daTFhRVmxRS0tNeVVzQUtsSjVTeEtLWFhLTWJyUjl5Q0Q4YWliUXhRMEZ3eG9Zcmc5UTdzZk1qV1dGdjMrNUpiWkdqUjFlOFZCcnF1V21GRXBYZ05QclM4TnZzSCt6M1M2NE1QcU1YaTJHeERSeXFyYkFOVU5WTDZZSG1wSlZwdWdINC9NaCtiSjRaYksxUmhlbHNzcFJQVmZRR1c4YVZlbEl0dEZzcDI5VkFWN09Iak5ZYXlTYTZxNG10NDNpU2xWUGZSK0hGVUVza200ODB5dmx0L0thcGlOaG1zVjlHMzRXeHF6MmFqd1R5Sm51UXl2cFdmTjEyL3lPTytYVVhqVFRJbkpMdlFiN2hwSWpOMXExZmgvd2ZzRlU3R1d6WWFSRW44NlJtajgyWTJmU3l5ZU5HeVNjZHpQUnRkaHN2b2lTVHh6UjR6dld2bjZyWmRpWXRtVVk0Tml4YlB2Mk5nOThPSEZtWGo1ckVma01uV3ZNVERMaGZ5Y09UY3FWUXVDbWVKNFhYTGE2REFuN0RVa2hNMzV4S1Z5TG14UUNFSWdsVDk1ODJycHM0NDlmNnc3dVF2STAvVm0zL1VhMG1xTmtJeDZvMjZsMjlRcCtxUURKb3F6M01HdnRLYm9FVEdnMGFuNm5qY0hwalNmVDVTNkxxZFlOZDhTZFAwVll1cnFGc09pbHk5YzREM01TTitseG1qTVhQQllUekhSbHJZL1FvQUFQLy9pQzg1c0ljREFBQT0="},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 6eadd943-1e17-43c9-a0e2-abf864df41b1
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"065fa416-6e0e-42ec-91fd-4dad0fab1e48","resourceVersion":"205","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"createdAt":"1798679896","name":"shares","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1gwL2JQaFQ5S3RIOXZTYWxEcitXNFRjbzY1OHhtRVpaazJhWnB0dllTVTBkeDRxZFFFSDk3cE5UV3RDbVBlekZ1cjcyT2ZhNTU3eUF3cElEQmJQR21odndRYWk4QXZvQ3VhaU4vY200bHRXV002QVE5c05oUU1MZ2xOejNDU1VmS0JuMnlObDVmM2c2SUdjSitDRHhId0dNUzI2N3E5M0daTFhRVmxRS0tNeVVzQUtsSjVTeEtLWFhLTWJyUjl5Q0Q4YWliUXhRMEZ3eG9Zcmc5UTdzZk1qV1dGdjMrNUpiWkdqUjFlOFZCcnF1V21GRXBYZ05QclM4TnZzSCt6M1M2NE1QcU1YaTJHeERSeXFyYkFOVU5WTDZZSG1wSlZwdWdINC9NaCtiSjRaYksxUmhlbHNzcFJQVmZRR1c4YVZlbEl0dEZzcDI5VkFWN09Iak5ZYXlTYTZxNG10NDNpU2xWUGZSK0hGVUVza200ODB5dmx0L0thcGlOaG1zVjlHMzRXeHF6MmFqd1R5Sm51UXl2cFdmTjEyL3lPTytYVVhqVFRJbkpMdlFiN2hwSWpOMXExZmgvd2ZzRlU3R1d6WWFSRW44NlJtajgyWTJmU3l5ZU5HeVNjZHpQUnRkaHN2b2lTVHh6UjR6dld2bjZyWmRpWXRtVVk0Tml4YlB2Mk5nOThPSEZtWGo1ckVma01uV3ZNVERMaGZ5Y09UY3FWUXVDbWVKNFhYTGE2REFuN0RVa2hNMzV4S1Z5TG14UUNFSWdsVDk1ODJycHM0NDlmNnc3dVF2STAvVm0zL1VhMG1xTmtJeDZvMjZsMjlRcCtxUURKb3F6M01HdnRLYm9FVEdnMGFuNm5qY0hwalNmVDVTNkxxZFlOZDhTZFAwVll1cnFGc09pbHk5YzREM01TTitseG1qTVhQQllUekhSbHJZL1FvQUFQLy9pQzg1c0ljREFBQT0="},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
      status: 201
      request: |
        /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
        {"apiVersion":"v1","data":{"values":"{\"server\":\"example1\"}","version":"0.1.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"shares-made-up","namespace":"default"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 59f21698-3d6a-47bd-a546-b416d61d2e4f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"shares-made-up","namespace":"default","uid":"75f00dbc-0283-488d-8038-7c7d3df5de29","resourceVersion":"206","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"server\":\"example1\"}","version":"0.1.0"}}
    - name: PUT /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1
      status: 200
      request: |
        /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"modifiedAt":"1798679896","name":"shares","owner":"helm","status":"deployed","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6SmRRZEFlaCtTbUZUZ20xSGRlZGptTExqb2oreHBJTmdjbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pndElJaWhnTUJ0U1V3TStNRmtxd0M5UXN0cllud1hWWE8xb0FSakNZVGdPVUJpY292c2h3dWdEUnVNQk9qc2ZqazlINkN3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdCYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVFiVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z1VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd4MFIzS25vbmdDcjVGSkhJdHJsSVcvWEQ2b3FIajVlazVBMzZaV3F2b2JuVFNxNHZJK25qeE9CZURHYmJsZkozZVpMcGFyRmJMUlp4OS9HaTdrOVcweEd5elIrNHF2a2xuL2VkdjJxVElaMkhVKzM2UktoL0VLLzRlWXB6K1d0WG9mLzk5Z3JNcHZ1aXNrb1RwTlB6eVErYnhienh5cFBvcmFZZFR6WGk4bGx1SXFmVUpyY0hERHp1M1lwYjlzMXUyZ2lNVFZGSEQzL2pvSDlEeDlhd2h1M2o4T0NUTDZoZ3ZSL0plUDlrWE5IeVpKVnpoSkQ2NWJXZ0lFK0VlY29jbnNXUkxLU0dnc1lnaURJNUgvZVVqVjFUckgzaDNVbmYxbDVKdC84dzE2TE1ybGxzc0RlcEp0OFEzUW0rMlRnVEhxZU0vQ1YzZ1NDRkRSb2RDYVB4MjNQbEIzeWtVSFg3UVM3NWt1V1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzZpSWZ2ZDRBd0FB"},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: cee4a985-0da9-493e-accc-8a59759a3ea9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"065fa416-6e0e-42ec-91fd-4dad0fab1e48","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"modifiedAt":"1798679896","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6SmRRZEFlaCtTbUZUZ20xSGRlZGptTExqb2oreHBJTmdjbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pndElJaWhnTUJ0U1V3TStNRmtxd0M5UXN0cllud1hWWE8xb0FSakNZVGdPVUJpY292c2h3dWdEUnVNQk9qc2ZqazlINkN3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdCYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVFiVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z1VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd4MFIzS25vbmdDcjVGSkhJdHJsSVcvWEQ2b3FIajVlazVBMzZaV3F2b2JuVFNxNHZJK25qeE9CZURHYmJsZkozZVpMcGFyRmJMUlp4OS9HaTdrOVcweEd5elIrNHF2a2xuL2VkdjJxVElaMkhVKzM2UktoL0VLLzRlWXB6K1d0WG9mLzk5Z3JNcHZ1aXNrb1RwTlB6eVErYnhienh5cFBvcmFZZFR6WGk4bGx1SXFmVUpyY0hERHp1M1lwYjlzMXUyZ2lNVFZGSEQzL2pvSDlEeDlhd2h1M2o4T0NUTDZoZ3ZSL0plUDlrWE5IeVpKVnpoSkQ2NWJXZ0lFK0VlY29jbnNXUkxLU0dnc1lnaURJNUgvZVVqVjFUckgzaDNVbmYxbDVKdC84dzE2TE1ybGxzc0RlcEp0OFEzUW0rMlRnVEhxZU0vQ1YzZ1NDRkRSb2RDYVB4MjNQbEIzeWtVSFg3UVM3NWt1V1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzZpSWZ2ZDRBd0FB"},"type":"helm.sh/release.v1"}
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

        Audit-Id: c44f7a32-173f-4f03-b2b4-6f1d918b1749
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"065fa416-6e0e-42ec-91fd-4dad0fab1e48","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"modifiedAt":"1798679896","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6SmRRZEFlaCtTbUZUZ20xSGRlZGptTExqb2oreHBJTmdjbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pndElJaWhnTUJ0U1V3TStNRmtxd0M5UXN0cllud1hWWE8xb0FSakNZVGdPVUJpY292c2h3dWdEUnVNQk9qc2ZqazlINkN3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdCYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVFiVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z1VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd4MFIzS25vbmdDcjVGSkhJdHJsSVcvWEQ2b3FIajVlazVBMzZaV3F2b2JuVFNxNHZJK25qeE9CZURHYmJsZkozZVpMcGFyRmJMUlp4OS9HaTdrOVcweEd5elIrNHF2a2xuL2VkdjJxVElaMkhVKzM2UktoL0VLLzRlWXB6K1d0WG9mLzk5Z3JNcHZ1aXNrb1RwTlB6eVErYnhienh5cFBvcmFZZFR6WGk4bGx1SXFmVUpyY0hERHp1M1lwYjlzMXUyZ2lNVFZGSEQzL2pvSDlEeDlhd2h1M2o4T0NUTDZoZ3ZSL0plUDlrWE5IeVpKVnpoSkQ2NWJXZ0lFK0VlY29jbnNXUkxLU0dnc1lnaURJNUgvZVVqVjFUckgzaDNVbmYxbDVKdC84dzE2TE1ybGxzc0RlcEp0OFEzUW0rMlRnVEhxZU0vQ1YzZ1NDRkRSb2RDYVB4MjNQbEIzeWtVSFg3UVM3NWt1V1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzZpSWZ2ZDRBd0FB"},"type":"helm.sh/release.v1"}]}
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: 848ecb2d-404c-444c-ba89-7d942570c97a
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"065fa416-6e0e-42ec-91fd-4dad0fab1e48","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"modifiedAt":"1798679896","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6SmRRZEFlaCtTbUZUZ20xSGRlZGptTExqb2oreHBJTmdjbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pndElJaWhnTUJ0U1V3TStNRmtxd0M5UXN0cllud1hWWE8xb0FSakNZVGdPVUJpY292c2h3dWdEUnVNQk9qc2ZqazlINkN3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdCYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVFiVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z1VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd4MFIzS25vbmdDcjVGSkhJdHJsSVcvWEQ2b3FIajVlazVBMzZaV3F2b2JuVFNxNHZJK25qeE9CZURHYmJsZkozZVpMcGFyRmJMUlp4OS9HaTdrOVcweEd5elIrNHF2a2xuL2VkdjJxVElaMkhVKzM2UktoL0VLLzRlWXB6K1d0WG9mLzk5Z3JNcHZ1aXNrb1RwTlB6eVErYnhienh5cFBvcmFZZFR6WGk4bGx1SXFmVUpyY0hERHp1M1lwYjlzMXUyZ2lNVFZGSEQzL2pvSDlEeDlhd2h1M2o4T0NUTDZoZ3ZSL0plUDlrWE5IeVpKVnpoSkQ2NWJXZ0lFK0VlY29jbnNXUkxLU0dnc1lnaURJNUgvZVVqVjFUckgzaDNVbmYxbDVKdC84dzE2TE1ybGxzc0RlcEp0OFEzUW0rMlRnVEhxZU0vQ1YzZ1NDRkRSb2RDYVB4MjNQbEIzeWtVSFg3UVM3NWt1V1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzZpSWZ2ZDRBd0FB"},"type":"helm.sh/release.v1"}]}
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: cd02e9c0-1fcb-44a2-8935-201a77a458f9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: a59040b6-1267-46ae-b21f-94c69245a64a
        X-Kubernetes-Pf-Prioritylevel-Uid: 0af3ea71-8b54-4df5-97eb-e9bcea1938d2
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"065fa416-6e0e-42ec-91fd-4dad0fab1e48","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:16Z","labels":{"modifiedAt":"1798679896","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6SmRRZEFlaCtTbUZUZ20xSGRlZGptTExqb2oreHBJTmdjbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pndElJaWhnTUJ0U1V3TStNRmtxd0M5UXN0cllud1hWWE8xb0FSakNZVGdPVUJpY292c2h3dWdEUnVNQk9qc2ZqazlINkN3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdCYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVFiVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z1VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd4MFIzS25vbmdDcjVGSkhJdHJsSVcvWEQ2b3FIajVlazVBMzZaV3F2b2JuVFNxNHZJK25qeE9CZURHYmJsZkozZVpMcGFyRmJMUlp4OS9HaTdrOVcweEd5elIrNHF2a2xuL2VkdjJxVElaMkhVKzM2UktoL0VLLzRlWXB6K1d0WG9mLzk5Z3JNcHZ1aXNrb1RwTlB6eVErYnhienh5cFBvcmFZZFR6WGk4bGx1SXFmVUpyY0hERHp1M1lwYjlzMXUyZ2lNVFZGSEQzL2pvSDlEeDlhd2h1M2o4T0NUTDZoZ3ZSL0plUDlrWE5IeVpKVnpoSkQ2NWJXZ0lFK0VlY29jbnNXUkxLU0dnc1lnaURJNUgvZVVqVjFUckgzaDNVbmYxbDVKdC84dzE2TE1ybGxzc0RlcEp0OFEzUW0rMlRnVEhxZU0vQ1YzZ1NDRkRSb2RDYVB4MjNQbEIzeWtVSFg3UVM3NWt1V1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzZpSWZ2ZDRBd0FB"},"type":"helm.sh/release.v1"}]}
