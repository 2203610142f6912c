asked:
  terraform: 1.9.8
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

        Audit-Id: 61db0545-ed70-42a0-a269-44ae963e8ff8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"204"},"items":[]}
    - name: GET /api/v1/namespaces/default/configmaps/shares-made-up
      status: 404
      request: |+
        /api/v1/namespaces/default/configmaps/shares-made-up?

      answer: |2

        Audit-Id: ac1287d7-a75b-4751-8c6c-6c6c6f5230b0
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"configmaps \"shares-made-up\" not found","reason":"NotFound","details":{"name":"shares-made-up","kind":"configmaps"},"code":404}
    - name: POST /api/v1/namespaces/default/secrets
      status: 201
      request: |
        /api/v1/namespaces/default/secrets?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"createdAt":"1798679911","name":"shares","owner":"helm","status":"pending-install","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRHanV0T1oyUEpqb2dzYXl6WkVKaThlMGZPRDB3N3ZlaU5aclhTT2RMWmMxNUJZY21CZ2xsaHpRMzRJRlJlQVgyRlhOVEcvbVJjeTJyREdWQUkrK0ZaUU1MZ2xEejBDU1VmNkNucGhmMVRjaFlPTHM0VDhFSGlQd0lZbDl4MlY3dU55V3FocmFnVVVKZ3FZUVZLVHloalVVcXZVWXpYVDdnQkg0eEYyeGlnb0xsaVFoWEIvZzVzZmNoV1dGdjMrNUpiWkdqUjFlOFZCcnF1V21GRXBYZ05QclM4TnJzSCt6M1M2NE1QcU1YODJHeERSeXFyYkExVU5WTDZZSG1wSlZwdWdINC9NaCtiSjRaYksxUmhlaHNzcFJQVmZRRVc4WldlbC9OTkZzcDIrVmdWN1BIakRZYXlTYTZyNG10NDBTU2xWQS9SNkdsWUVzbkdvL1Vpdmw5OUthcGlPaDZzbHRHM3MrbkVuaytIZzFrU1BjdEZmQ2Mvcjd0K2tjZDl1NHhHNjJSR1NIYXAzM0NUUkdicVRpL0Qvdy9ZYXh5UE5tdzRpSkw0MHd0R0Y4MTA4bFJrOGJ4bDQ0N25aanE4Q2hmUk0wbmkyeDFtY3QvTzFGMjdGSmZOdkJ3WkZzMWZmc2ZBOW9jUExjckd6V00zSUpPdGVJbUhYUzdrNGNpNVU2bGNGTTRTdyt1VzEwQ0JQMk9wSlNkdXppVXFrWE5qZ1VJUUJLbjZ6NXRWVFoxeDZ2MWgzY2xmUnA2cU4vK28xNUpVcllWaTFCdDJMOStpVHRVaEdUUlZudWNNM05PYm9FVEdnMGFuNm5qY0hwalNYVDVTNkxxZFlOZDhUZE4wcjhWVjFDMEhSYTdlT3NEN21CRy95NHpSbUxuZ01KNWpJeTFzZndVQUFQLy9mQ0xnKzRjREFBQT0="},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 745b424a-d00f-4d70-93ba-d5f0fae90226
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"afb08cc4-5b92-4655-96c0-131deb8d0a71","resourceVersion":"205","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"createdAt":"1798679911","name":"shares","owner":"helm","status":"pending-install","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:createdAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRHanV0T1oyUEpqb2dzYXl6WkVKaThlMGZPRDB3N3ZlaU5aclhTT2RMWmMxNUJZY21CZ2xsaHpRMzRJRlJlQVgyRlhOVEcvbVJjeTJyREdWQUkrK0ZaUU1MZ2xEejBDU1VmNkNucGhmMVRjaFlPTHM0VDhFSGlQd0lZbDl4MlY3dU55V3FocmFnVVVKZ3FZUVZLVHloalVVcXZVWXpYVDdnQkg0eEYyeGlnb0xsaVFoWEIvZzVzZmNoV1dGdjMrNUpiWkdqUjFlOFZCcnF1V21GRXBYZ05QclM4TnJzSCt6M1M2NE1QcU1YODJHeERSeXFyYkExVU5WTDZZSG1wSlZwdWdINC9NaCtiSjRaYksxUmhlaHNzcFJQVmZRRVc4WldlbC9OTkZzcDIrVmdWN1BIakRZYXlTYTZyNG10NDBTU2xWQS9SNkdsWUVzbkdvL1Vpdmw5OUthcGlPaDZzbHRHM3MrbkVuaytIZzFrU1BjdEZmQ2Mvcjd0K2tjZDl1NHhHNjJSR1NIYXAzM0NUUkdicVRpL0Qvdy9ZYXh5UE5tdzRpSkw0MHd0R0Y4MTA4bFJrOGJ4bDQ0N25aanE4Q2hmUk0wbmkyeDFtY3QvTzFGMjdGSmZOdkJ3WkZzMWZmc2ZBOW9jUExjckd6V00zSUpPdGVJbUhYUzdrNGNpNVU2bGNGTTRTdyt1VzEwQ0JQMk9wSlNkdXppVXFrWE5qZ1VJUUJLbjZ6NXRWVFoxeDZ2MWgzY2xmUnA2cU4vK28xNUpVcllWaTFCdDJMOStpVHRVaEdUUlZudWNNM05PYm9FVEdnMGFuNm5qY0hwalNYVDVTNkxxZFlOZDhUZE4wcjhWVjFDMEhSYTdlT3NEN21CRy95NHpSbUxuZ01KNWpJeTFzZndVQUFQLy9mQ0xnKzRjREFBQT0="},"type":"helm.sh/release.v1"}
    - name: POST /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
      status: 201
      request: |
        /api/v1/namespaces/default/configmaps?fieldManager=terraform-provider-helm_v2.17.0
        {"apiVersion":"v1","data":{"values":"{\"server\":\"example1\"}","version":"0.1.0"},"kind":"ConfigMap","metadata":{"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"shares-made-up","namespace":"default"}}

        Content-Type: application/json
      answer: |2

        Audit-Id: 03614164-fa17-4173-8e31-173327f4baa9
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"ConfigMap","apiVersion":"v1","metadata":{"name":"shares-made-up","namespace":"default","uid":"07fe57c9-fc67-4e3f-8d8e-6db75579d2ec","resourceVersion":"206","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"app.kubernetes.io/managed-by":"Helm"},"annotations":{"meta.helm.sh/release-name":"shares","meta.helm.sh/release-namespace":"default"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:values":{},"f:version":{}},"f:metadata":{"f:annotations":{".":{},"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{".":{},"f:app.kubernetes.io/managed-by":{}}}}}]},"data":{"values":"{\"server\":\"example1\"}","version":"0.1.0"}}
    - name: PUT /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1
      status: 200
      request: |
        /api/v1/namespaces/default/secrets/sh.helm.release.v1.shares.v1?
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","creationTimestamp":null,"labels":{"modifiedAt":"1798679911","name":"shares","owner":"helm","status":"deployed","version":"1"}},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRhanV0T1I3RmxSMFIvWThtR2tNbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pnNGtFUlF3bURXcHFRRWZtQ3dWNEIyVXJEYjJaMEUxVjF0YUFJWndHSjRGS0F4TzBjTVFZZlFCbjZKQk9EeEZaK0hvNGp3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdPYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVJyVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z0VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd5MFIzS25vbmdETDVFcEhJdHJtSVc5WGo2b3FIai9la0pBMzZiV3F2b1lYVFNxNGZJZ25UMk9CZURHZGJKYkovZnBMcGFyNWRMUmV4ZC9PNWpON1BoK1BGbW44ekpmSkhmKzg2ZnBWbVF6dEtwNXMwZ1ZDK2FWK3c4MVNuc3M3dlFyLzc3SFhaRHJaRnVOUm5DYWZYa2g4MGN4blQxV2VSRzB4N1hodTV1T3JjQmsvb3pTNVBXQm05KzFDM3JVcmR0bEVZbUtLT0hyNUhRUDdIejYwaERkdUg0Y0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUpzNVI1UFlzaUdRbE5SWXdCRUdReWYrOGhXcnFuR0x2RCt0Ty9yTHlUTDc1aDcwV1pYTERaSUc5Y1RmNWx1aE05c25BbWZROForQXJ2UWtFS1dqUTZFd2VqOXVlS1R2a0k0T3Uyd2wyelYyV1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzJRNVFKMTRBd0FB"},"type":"helm.sh/release.v1"}

        Content-Type: application/json
      answer: |2

        Audit-Id: 051f768c-2f12-43d9-8d87-96beeaec823b
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"Secret","apiVersion":"v1","metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"afb08cc4-5b92-4655-96c0-131deb8d0a71","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"modifiedAt":"1798679911","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRhanV0T1I3RmxSMFIvWThtR2tNbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pnNGtFUlF3bURXcHFRRWZtQ3dWNEIyVXJEYjJaMEUxVjF0YUFJWndHSjRGS0F4TzBjTVFZZlFCbjZKQk9EeEZaK0hvNGp3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdPYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVJyVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z0VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd5MFIzS25vbmdETDVFcEhJdHJtSVc5WGo2b3FIai9la0pBMzZiV3F2b1lYVFNxNGZJZ25UMk9CZURHZGJKYkovZnBMcGFyNWRMUmV4ZC9PNWpON1BoK1BGbW44ekpmSkhmKzg2ZnBWbVF6dEtwNXMwZ1ZDK2FWK3c4MVNuc3M3dlFyLzc3SFhaRHJaRnVOUm5DYWZYa2g4MGN4blQxV2VSRzB4N1hodTV1T3JjQmsvb3pTNVBXQm05KzFDM3JVcmR0bEVZbUtLT0hyNUhRUDdIejYwaERkdUg0Y0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUpzNVI1UFlzaUdRbE5SWXdCRUdReWYrOGhXcnFuR0x2RCt0Ty9yTHlUTDc1aDcwV1pYTERaSUc5Y1RmNWx1aE05c25BbWZROForQXJ2UWtFS1dqUTZFd2VqOXVlS1R2a0k0T3Uyd2wyelYyV1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzJRNVFKMTRBd0FB"},"type":"helm.sh/release.v1"}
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

        Audit-Id: 98e80f2b-83ed-49b8-948a-cce3406a37f8
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"afb08cc4-5b92-4655-96c0-131deb8d0a71","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"modifiedAt":"1798679911","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRhanV0T1I3RmxSMFIvWThtR2tNbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pnNGtFUlF3bURXcHFRRWZtQ3dWNEIyVXJEYjJaMEUxVjF0YUFJWndHSjRGS0F4TzBjTVFZZlFCbjZKQk9EeEZaK0hvNGp3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdPYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVJyVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z0VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd5MFIzS25vbmdETDVFcEhJdHJtSVc5WGo2b3FIai9la0pBMzZiV3F2b1lYVFNxNGZJZ25UMk9CZURHZGJKYkovZnBMcGFyNWRMUmV4ZC9PNWpON1BoK1BGbW44ekpmSkhmKzg2ZnBWbVF6dEtwNXMwZ1ZDK2FWK3c4MVNuc3M3dlFyLzc3SFhaRHJaRnVOUm5DYWZYa2g4MGN4blQxV2VSRzB4N1hodTV1T3JjQmsvb3pTNVBXQm05KzFDM3JVcmR0bEVZbUtLT0hyNUhRUDdIejYwaERkdUg0Y0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUpzNVI1UFlzaUdRbE5SWXdCRUdReWYrOGhXcnFuR0x2RCt0Ty9yTHlUTDc1aDcwV1pYTERaSUc5Y1RmNWx1aE05c25BbWZROForQXJ2UWtFS1dqUTZFd2VqOXVlS1R2a0k0T3Uyd2wyelYyV1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzJRNVFKMTRBd0FB"},"type":"helm.sh/release.v1"}]}
  - action: apply
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: 36915534-c50e-442f-a096-7038469e19ea
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"afb08cc4-5b92-4655-96c0-131deb8d0a71","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"modifiedAt":"1798679911","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRhanV0T1I3RmxSMFIvWThtR2tNbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pnNGtFUlF3bURXcHFRRWZtQ3dWNEIyVXJEYjJaMEUxVjF0YUFJWndHSjRGS0F4TzBjTVFZZlFCbjZKQk9EeEZaK0hvNGp3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdPYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVJyVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z0VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd5MFIzS25vbmdETDVFcEhJdHJtSVc5WGo2b3FIai9la0pBMzZiV3F2b1lYVFNxNGZJZ25UMk9CZURHZGJKYkovZnBMcGFyNWRMUmV4ZC9PNWpON1BoK1BGbW44ekpmSkhmKzg2ZnBWbVF6dEtwNXMwZ1ZDK2FWK3c4MVNuc3M3dlFyLzc3SFhaRHJaRnVOUm5DYWZYa2g4MGN4blQxV2VSRzB4N1hodTV1T3JjQmsvb3pTNVBXQm05KzFDM3JVcmR0bEVZbUtLT0hyNUhRUDdIejYwaERkdUg0Y0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUpzNVI1UFlzaUdRbE5SWXdCRUdReWYrOGhXcnFuR0x2RCt0Ty9yTHlUTDc1aDcwV1pYTERaSUc5Y1RmNWx1aE05c25BbWZROForQXJ2UWtFS1dqUTZFd2VqOXVlS1R2a0k0T3Uyd2wyelYyV1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzJRNVFKMTRBd0FB"},"type":"helm.sh/release.v1"}]}
  - action: plan
    exit_status: 0
    planned: [helm_release]
    calls:
    - name: GET /api/v1/namespaces/default/secrets?labelSelector=name%3Dshares%2Cowner%3Dhelm
      status: 200
      request: |+
        /api/v1/namespaces/default/secrets?labelSelector=name=shares,owner=helm

      answer: |2

        Audit-Id: 66713065-ef74-421d-98a2-4d848609c01d
        Cache-Control: no-cache, private
        Content-Type: application/json
        X-Kubernetes-Pf-Flowschema-Uid: c28aebb0-2ff2-468d-ad48-9d73970882cb
        X-Kubernetes-Pf-Prioritylevel-Uid: 1a24b7de-e115-4de7-aa0a-9712884008cc
        {"kind":"SecretList","apiVersion":"v1","metadata":{"resourceVersion":"207"},"items":[{"metadata":{"name":"sh.helm.release.v1.shares.v1","namespace":"default","uid":"afb08cc4-5b92-4655-96c0-131deb8d0a71","resourceVersion":"207","creationTimestamp":"2026-12-31T01:18:31Z","labels":{"modifiedAt":"1798679911","name":"shares","owner":"helm","status":"deployed","version":"1"},"managedFields":[{"manager":"terraform-provider-helm_v2.17.0","operation":"Update","apiVersion":"v1","time":"2026-12-31T01:18:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}]},"data":{"release":"SDRzSUFBQUFBQUFDLzVSUzNWTGJQQkI5RmM5K3QzYUl6QmNvdW9QUS9KUkNwNFRhanV0T1I3RmxSMFIvWThtR2tNbTdkK1Rnd0xUVGk5NTQxaXVkc3pwN3pnNGtFUlF3bURXcHFRRWZtQ3dWNEIyVXJEYjJaMEUxVjF0YUFJWndHSjRGS0F4TzBjTVFZZlFCbjZKQk9EeEZaK0hvNGp3Rkh6ajVSMEJCT2JYZDFlN0g1RFhUbGlrSkdPYlNXTUs1bHl1aDNTWHd3VmhpR3dNWWppUDJQdVJyVWx2M1hFRXRLWWdscm40dktkQzFhcGxoU3RJYWZHaHBiUTRUaGdNMEdJSVBSTFBvMkd4RFI4cFZ2Z0VzRzg1OXNGUm9UaXcxZ0w4Zm1ZL05FME90WmJJeWd5MFIzS25vbmdETDVFcEhJdHJtSVc5WGo2b3FIai9la0pBMzZiV3F2b1lYVFNxNGZJZ25UMk9CZURHZGJKYkovZnBMcGFyNWRMUmV4ZC9PNWpON1BoK1BGbW44ekpmSkhmKzg2ZnBWbVF6dEtwNXMwZ1ZDK2FWK3c4MVNuc3M3dlFyLzc3SFhaRHJaRnVOUm5DYWZYa2g4MGN4blQxV2VSRzB4N1hodTV1T3JjQmsvb3pTNVBXQm05KzFDM3JVcmR0bEVZbUtLT0hyNUhRUDdIejYwaERkdUg0Y0ZtWHhOQmVuL1NzYjdJK2VPa2lXcm5DV0cxaTJ0QVFOOUpzNVI1UFlzaUdRbE5SWXdCRUdReWYrOGhXcnFuR0x2RCt0Ty9yTHlUTDc1aDcwV1pYTERaSUc5Y1RmNWx1aE05c25BbWZROForQXJ2UWtFS1dqUTZFd2VqOXVlS1R2a0k0T3Uyd2wyelYyV1phOWFYSVhkcDFmazZyMER2SThaOHJ2TUdFMXkya1czSkEyM3NQOFZBQUQvLzJRNVFKMTRBd0FB"},"type":"helm.sh/release.v1"}]}
