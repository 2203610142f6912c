asked:
  terraform: 1.9.8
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

        Audit-Id: 89ea718f-13b7-4211-ab35-f41ecba4ac00
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"203"},"items":[]}
    - name: GET /api/v1/namespaces/default/configmaps/shares-made-up
      status: 404
      request: |+
        /api/v1/namespaces/default/configmaps/shares-made-up?

      answer: |2

        Audit-Id: 54bd42b1-8d2c-4e8b-b991-40d004458b95
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"shares-made-up\" not found","reason":"NotFound","details":{"name":"shares-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/default/secrets
      status: 201
      request: |
        /api/v1/namespaces/default/secrets?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"createdAt":"1798682416","name":"shares","owner":"helm","status":"pending-install","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1gxUGJQaEQ4S3A3N3ZkckJOaEIrNkExQzg2Y1VPaVUwZGx4M09oZExka1JrV1dQSmhzRGt1M2ZrNE1DVTZVTmZQS2VWOW54N3V5OGdzV1JBUUsreFpocGM0REt2Z0x4QXptdHRmbEdtUkxWbEZBaUVmamowZ3RBN0R1NzlrUGcrQ1lhRDRPUnNlUDYvSHg0bjRJTEFmeVJRSnBqcG5uWUhuZFZjR1Y1SklEQ1QzSEFVRHBmYW9CQk9JeW1ySDNFTExtaURwdEZBUURGSnVTeTgxemV3Y3lGYlkyM3M5Q1V6U05HZ3JkOHI5RlJkdFZ6elNySWFYR2hacmZjLzlBZkJ3QWNYVVBIRkFXeEQyMVJVMlFhSWJJUnd3YkJTQ1RSTUEvbHg2SHdBanpRemhzdENEN1pZQ2l1cUd3R1c4YVZhbEl0dEZvcDI5VkFWOU9IVE5ZYWlTYTZxNGx0NDNpU2xrUGZSK0hGVUJvSk94cHRsZkxmK1dsVEZiSEs2WGtYZmg3T3BPWnVOVHVkSjlDU1c4YTM0c3Vud0lvOTlzNHJHbTJRZUJObUZldU5ORTVISlc3VUtUM3J1RlU3R1d6bzZqWkw0OHpORzU4MXMrbGhrOGFLbGs2N1A5V3gwR1M2anB5Q0piL2FjNlYwN2w3ZnRpbDgwaTNLc2FiUjQvcE1EdTU4dXRDZ2F1NC85Z25TMlppWDJwNXlML3NxNlU4bWNGOVlTemVxVzFVQ0FQV0dwQkF1STAxZDI0eVZLbmpOdGdJRG5lYW44ejVsWFRaMHg0bnd3OGVndnkwL2xtNVBFYVlOVWJyaWt4QmwxTTl5Z1NtV2ZFWkpLeDdGV3ZyYlhYb21VZVkxSzVlRzY3VHVsKzZTazBLR2RkQXUrcEduNnFzcFd4SDQrYXJQb3psTGZSeTl3dXh4cGhaa05FMlU1TnNMQTduY0FBQUQvLzVoUlV1Q2JBd0FB"},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 658dd578-f21c-4629-8ed5-d8d162bd8dd0
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"fba5a653-8e8e-44f1-90f5-3b4f7d16d748","resourceVersion":"204","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"createdAt":"1798682416","name":"shares","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSU1gxUGJQaEQ4S3A3N3ZkckJOaEIrNkExQzg2Y1VPaVUwZGx4M09oZExka1JrV1dQSmhzRGt1M2ZrNE1DVTZVTmZQS2VWOW54N3V5OGdzV1JBUUsreFpocGM0REt2Z0x4QXptdHRmbEdtUkxWbEZBaUVmamowZ3RBN0R1NzlrUGcrQ1lhRDRPUnNlUDYvSHg0bjRJTEFmeVJRSnBqcG5uWUhuZFZjR1Y1SklEQ1QzSEFVRHBmYW9CQk9JeW1ySDNFTExtaURwdEZBUURGSnVTeTgxemV3Y3lGYlkyM3M5Q1V6U05HZ3JkOHI5RlJkdFZ6elNySWFYR2hacmZjLzlBZkJ3QWNYVVBIRkFXeEQyMVJVMlFhSWJJUnd3YkJTQ1RSTUEvbHg2SHdBanpRemhzdENEN1pZQ2l1cUd3R1c4YVZhbEl0dEZvcDI5VkFWOU9IVE5ZYWlTYTZxNGx0NDNpU2xrUGZSK0hGVUJvSk94cHRsZkxmK1dsVEZiSEs2WGtYZmg3T3BPWnVOVHVkSjlDU1c4YTM0c3Vud0lvOTlzNHJHbTJRZUJObUZldU5ORTVISlc3VUtUM3J1RlU3R1d6bzZqWkw0OHpORzU4MXMrbGhrOGFLbGs2N1A5V3gwR1M2anB5Q0piL2FjNlYwN2w3ZnRpbDgwaTNLc2FiUjQvcE1EdTU4dXRDZ2F1NC85Z25TMlppWDJwNXlML3NxNlU4bWNGOVlTemVxVzFVQ0FQV0dwQkF1STAxZDI0eVZLbmpOdGdJRG5lYW44ejVsWFRaMHg0bnd3OGVndnkwL2xtNVBFYVlOVWJyaWt4QmwxTTl5Z1NtV2ZFWkpLeDdGV3ZyYlhYb21VZVkxSzVlRzY3VHVsKzZTazBLR2RkQXUrcEduNnFzcFd4SDQrYXJQb3psTGZSeTl3dXh4cGhaa05FMlU1TnNMQTduY0FBQUQvLzVoUlV1Q2JBd0FB"},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
      status: 201
      request: |
        /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
        {"apiVersion":"v1","data":{"values":"{\"server\":\"example1: example1\"}","version":"0.1.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"shares-made-up","namespace":"default"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 1b89c3d0-898d-44af-9b0c-e983a884df4f
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"shares-made-up","namespace":"default","uid":"4829158e-2740-486e-b36b-e782022eb129","resourceVersion":"205","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"server\":\"example1: example1\"}","version":"0.1.0"}}
    - name: PUT /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1
      status: 200
      request: |
        /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"modifiedAt":"1798682416","name":"shares","owner":"helm","status":"deployed","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYXdESVFQM1VGb2ZrcWhVMEpqeDNXbm85aXlJNksvc1dSRFlQTHVIVGs0TUdWNjBSdlAra2hudFdmUGVRRkpCQVVNWmsxcWFzQUhKa3NGK0FWS1ZodjdxNkNhcXkwdEFFTVVSc01BUmNFeHVnOGpISVlZRFFmbzVHeDQvbjhZSGFmZ0F5Zi9TQ2dvcDdhNzJ2Mll2R2JhTWlVQncwd2FTemozY2lXMHV3UStHRXRzWXdERDRZbWREL21hMU5hTks2Z2xCYkhFMWU4bEJicFdMVE5NU1ZxRER5MnR6ZjZGY0lBR0lmaEFORnNjd0RaeVRibktONEJsdzdrUGxnck5pYVVHOEk5RDV3TjRaS2kxVEZabXNDV0NPeFhkQ0xCTUx2VkNMTFo1eE52Vmc2cUtoMC9YSk9KTmVxV3FiOUY1a3dvdTcrUHg0MGdnWGt6R20yVnl0LzVhcVdvMk9WMnY0dS9EMmRTZXpVYW44elIrNHN2a2xuL1pkSGhWSnFGZHhlTk5Pa2NvdjlCdnZHbktjM21yVjlGSno3MGlrL0cyR0ozR2FmTDVtY1Rueld6NldPWEpvaTBtWFovcjJlZ3lXc1pQS0UxdTlwenBYVHVYdCsyS1hUUUxNVFpGdkhqK2t3TzduejYwaERkdUgvc0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUlzNVJoTDIrY2hzWFJMS1NHZ3NZZ2lESTVIL2VYRFYxVHJIM3djU2p2eXcvazI5T1lxOUZtZHd3V1dCdjFNMXdRM1FtKzR6Z1RIcWVzL0sxdlFrRUtXalE2RXdlanR1K1U3WlBTZ1lkMmtsMzRFdVdaYStxWElYZDU2TTJoKzRjOVgzMGtOL2x5R2lTMHk3T0pXbTRoZDN2QUFBQS8vOWdTVmVwakFNQUFBPT0="},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 692017ad-d575-4024-ac13-06b5d0c89d34
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"fba5a653-8e8e-44f1-90f5-3b4f7d16d748","resourceVersion":"206","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"modifiedAt":"1798682416","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYXdESVFQM1VGb2ZrcWhVMEpqeDNXbm85aXlJNksvc1dSRFlQTHVIVGs0TUdWNjBSdlAra2hudFdmUGVRRkpCQVVNWmsxcWFzQUhKa3NGK0FWS1ZodjdxNkNhcXkwdEFFTVVSc01BUmNFeHVnOGpISVlZRFFmbzVHeDQvbjhZSGFmZ0F5Zi9TQ2dvcDdhNzJ2Mll2R2JhTWlVQncwd2FTemozY2lXMHV3UStHRXRzWXdERDRZbWREL21hMU5hTks2Z2xCYkhFMWU4bEJicFdMVE5NU1ZxRER5MnR6ZjZGY0lBR0lmaEFORnNjd0RaeVRibktONEJsdzdrUGxnck5pYVVHOEk5RDV3TjRaS2kxVEZabXNDV0NPeFhkQ0xCTUx2VkNMTFo1eE52Vmc2cUtoMC9YSk9KTmVxV3FiOUY1a3dvdTcrUHg0MGdnWGt6R20yVnl0LzVhcVdvMk9WMnY0dS9EMmRTZXpVYW44elIrNHN2a2xuL1pkSGhWSnFGZHhlTk5Pa2NvdjlCdnZHbktjM21yVjlGSno3MGlrL0cyR0ozR2FmTDVtY1Rueld6NldPWEpvaTBtWFovcjJlZ3lXc1pQS0UxdTlwenBYVHVYdCsyS1hUUUxNVFpGdkhqK2t3TzduejYwaERkdUgvc0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUlzNVJoTDIrY2hzWFJMS1NHZ3NZZ2lESTVIL2VYRFYxVHJIM3djU2p2eXcvazI5T1lxOUZtZHd3V1dCdjFNMXdRM1FtKzR6Z1RIcWVzL0sxdlFrRUtXalE2RXdlanR1K1U3WlBTZ1lkMmtsMzRFdVdaYStxWElYZDU2TTJoKzRjOVgzMGtOL2x5R2lTMHk3T0pXbTRoZDN2QUFBQS8vOWdTVmVwakFNQUFBPT0="},"type":"helm.sh/release.v1"}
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

        Audit-Id: 8f154657-b4c0-47c7-ad2c-6503a1a20158
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"206"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"fba5a653-8e8e-44f1-90f5-3b4f7d16d748","resourceVersion":"206","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"modifiedAt":"1798682416","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYXdESVFQM1VGb2ZrcWhVMEpqeDNXbm85aXlJNksvc1dSRFlQTHVIVGs0TUdWNjBSdlAra2hudFdmUGVRRkpCQVVNWmsxcWFzQUhKa3NGK0FWS1ZodjdxNkNhcXkwdEFFTVVSc01BUmNFeHVnOGpISVlZRFFmbzVHeDQvbjhZSGFmZ0F5Zi9TQ2dvcDdhNzJ2Mll2R2JhTWlVQncwd2FTemozY2lXMHV3UStHRXRzWXdERDRZbWREL21hMU5hTks2Z2xCYkhFMWU4bEJicFdMVE5NU1ZxRER5MnR6ZjZGY0lBR0lmaEFORnNjd0RaeVRibktONEJsdzdrUGxnck5pYVVHOEk5RDV3TjRaS2kxVEZabXNDV0NPeFhkQ0xCTUx2VkNMTFo1eE52Vmc2cUtoMC9YSk9KTmVxV3FiOUY1a3dvdTcrUHg0MGdnWGt6R20yVnl0LzVhcVdvMk9WMnY0dS9EMmRTZXpVYW44elIrNHN2a2xuL1pkSGhWSnFGZHhlTk5Pa2NvdjlCdnZHbktjM21yVjlGSno3MGlrL0cyR0ozR2FmTDVtY1Rueld6NldPWEpvaTBtWFovcjJlZ3lXc1pQS0UxdTlwenBYVHVYdCsyS1hUUUxNVFpGdkhqK2t3TzduejYwaERkdUgvc0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUlzNVJoTDIrY2hzWFJMS1NHZ3NZZ2lESTVIL2VYRFYxVHJIM3djU2p2eXcvazI5T1lxOUZtZHd3V1dCdjFNMXdRM1FtKzR6Z1RIcWVzL0sxdlFrRUtXalE2RXdlanR1K1U3WlBTZ1lkMmtsMzRFdVdaYStxWElYZDU2TTJoKzRjOVgzMGtOL2x5R2lTMHk3T0pXbTRoZDN2QUFBQS8vOWdTVmVwakFNQUFBPT0="},"type":"helm.sh/release.v1"}]}
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: b0cd9e1e-4d71-4254-a4e0-b5d116e1250e
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"fba5a653-8e8e-44f1-90f5-3b4f7d16d748","resourceVersion":"206","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"modifiedAt":"1798682416","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYXdESVFQM1VGb2ZrcWhVMEpqeDNXbm85aXlJNksvc1dSRFlQTHVIVGs0TUdWNjBSdlAra2hudFdmUGVRRkpCQVVNWmsxcWFzQUhKa3NGK0FWS1ZodjdxNkNhcXkwdEFFTVVSc01BUmNFeHVnOGpISVlZRFFmbzVHeDQvbjhZSGFmZ0F5Zi9TQ2dvcDdhNzJ2Mll2R2JhTWlVQncwd2FTemozY2lXMHV3UStHRXRzWXdERDRZbWREL21hMU5hTks2Z2xCYkhFMWU4bEJicFdMVE5NU1ZxRER5MnR6ZjZGY0lBR0lmaEFORnNjd0RaeVRibktONEJsdzdrUGxnck5pYVVHOEk5RDV3TjRaS2kxVEZabXNDV0NPeFhkQ0xCTUx2VkNMTFo1eE52Vmc2cUtoMC9YSk9KTmVxV3FiOUY1a3dvdTcrUHg0MGdnWGt6R20yVnl0LzVhcVdvMk9WMnY0dS9EMmRTZXpVYW44elIrNHN2a2xuL1pkSGhWSnFGZHhlTk5Pa2NvdjlCdnZHbktjM21yVjlGSno3MGlrL0cyR0ozR2FmTDVtY1Rueld6NldPWEpvaTBtWFovcjJlZ3lXc1pQS0UxdTlwenBYVHVYdCsyS1hUUUxNVFpGdkhqK2t3TzduejYwaERkdUgvc0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUlzNVJoTDIrY2hzWFJMS1NHZ3NZZ2lESTVIL2VYRFYxVHJIM3djU2p2eXcvazI5T1lxOUZtZHd3V1dCdjFNMXdRM1FtKzR6Z1RIcWVzL0sxdlFrRUtXalE2RXdlanR1K1U3WlBTZ1lkMmtsMzRFdVdaYStxWElYZDU2TTJoKzRjOVgzMGtOL2x5R2lTMHk3T0pXbTRoZDN2QUFBQS8vOWdTVmVwakFNQUFBPT0="},"type":"helm.sh/release.v1"}]}
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: 252b26c6-a174-4105-9f5b-e21ce3eea060
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: 3ad4fdce-36c5-4378-a5c2-d8a13b037877
        X-Kubernetes-Pf-Prioritylevel-Uid: d81a235e-548f-4d1d-ace1-7713eb6a728a
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"fba5a653-8e8e-44f1-90f5-3b4f7d16d748","resourceVersion":"206","creationTimestamp":"2026-12-31T02:00:16Z","labels":{"modifiedAt":"1798682416","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T02:00:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYXdESVFQM1VGb2ZrcWhVMEpqeDNXbm85aXlJNksvc1dSRFlQTHVIVGs0TUdWNjBSdlAra2hudFdmUGVRRkpCQVVNWmsxcWFzQUhKa3NGK0FWS1ZodjdxNkNhcXkwdEFFTVVSc01BUmNFeHVnOGpISVlZRFFmbzVHeDQvbjhZSGFmZ0F5Zi9TQ2dvcDdhNzJ2Mll2R2JhTWlVQncwd2FTemozY2lXMHV3UStHRXRzWXdERDRZbWREL21hMU5hTks2Z2xCYkhFMWU4bEJicFdMVE5NU1ZxRER5MnR6ZjZGY0lBR0lmaEFORnNjd0RaeVRibktONEJsdzdrUGxnck5pYVVHOEk5RDV3TjRaS2kxVEZabXNDV0NPeFhkQ0xCTUx2VkNMTFo1eE52Vmc2cUtoMC9YSk9KTmVxV3FiOUY1a3dvdTcrUHg0MGdnWGt6R20yVnl0LzVhcVdvMk9WMnY0dS9EMmRTZXpVYW44elIrNHN2a2xuL1pkSGhWSnFGZHhlTk5Pa2NvdjlCdnZHbktjM21yVjlGSno3MGlrL0cyR0ozR2FmTDVtY1Rueld6NldPWEpvaTBtWFovcjJlZ3lXc1pQS0UxdTlwenBYVHVYdCsyS1hUUUxNVFpGdkhqK2t3TzduejYwaERkdUgvc0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUlzNVJoTDIrY2hzWFJMS1NHZ3NZZ2lESTVIL2VYRFYxVHJIM3djU2p2eXcvazI5T1lxOUZtZHd3V1dCdjFNMXdRM1FtKzR6Z1RIcWVzL0sxdlFrRUtXalE2RXdlanR1K1U3WlBTZ1lkMmtsMzRFdVdaYStxWElYZDU2TTJoKzRjOVgzMGtOL2x5R2lTMHk3T0pXbTRoZDN2QUFBQS8vOWdTVmVwakFNQUFBPT0="},"type":"helm.sh/release.v1"}]}
