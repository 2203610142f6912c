asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "b" {
        name = "acme" # assumed: from the debug log
        location = "EU"
      }

      provider "google" {
        project = "offline-project" # assumed: from the debug log
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: apply}
  replayed: true
  log: a2b23e6ba611
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "b" {'}
    panic:
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/hashicorp/terraform-provider-google/google.flattenBucketLifecycleRuleCondition, github.com/hashicorp/terraform-provider-google/google.flattenBucketLifecycle, github.com/hashicorp/terraform-provider-google/google.setStorageBucket, github.com/hashicorp/terraform-provider-google/google.resourceStorageBucketRead, github.com/hashicorp/terraform-provider-google/google.resourceStorageBucketCreate, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: resource_storage_bucket.go:1083
    planned: [google_storage_bucket]
    log: |2-

      Error: The terraform-provider-google_v4.42.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls:
    - name: POST /storage/v1/b
      status: 200
      request: |
        POST https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project
        {"iamConfiguration":{"uniformBucketLevelAccess":{"enabled":false}},"lifecycle":{"rule":[]},"location":"EU","name":"acme","storageClass":"STANDARD"}
      answer: |-
        {
         "name": "acme",
         "id": "acme",
         "location": "EU",
         "storageClass": "STANDARD",
         "lifecycle": {
          "rule": [
           {
            "action": {
             "type": "Delete"
            },
            "condition": {
             "numNewerVersions": 5
            }
           }
          ]
         }
        }
      line: 68
    - name: GET /storage/v1/b/acme
      status: 200
      request: |
        GET https://storage.googleapis.com/storage/v1/b/acme?alt=json&prettyPrint=false
      answer: |-
        {
         "name": "acme",
         "id": "acme",
         "location": "EU",
         "storageClass": "STANDARD",
         "lifecycle": {
          "rule": [
           {
            "action": {
             "type": "Delete"
            },
            "condition": {
             "numNewerVersions": 5
            }
           }
          ]
         }
        }
      line: 128
    - name: GET /storage/v1/b/acme
      status: 200
      request: |
        GET https://storage.googleapis.com/storage/v1/b/acme?alt=json&prettyPrint=false
      answer: |-
        {
         "name": "acme",
         "id": "acme",
         "location": "EU",
         "storageClass": "STANDARD",
         "lifecycle": {
          "rule": [
           {
            "action": {
             "type": "Delete"
            },
            "condition": {
             "numNewerVersions": 5
            }
           }
          ]
         }
        }
      line: 172
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo]
run 2: *id001
run 3: *id001
run 4: *id001
