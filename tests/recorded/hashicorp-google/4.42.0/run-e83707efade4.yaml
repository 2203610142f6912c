asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "demo-project-backups" # assumed: from the debug log
        location = "EU"

        versioning {
          enabled = true
        }

        lifecycle_rule {
          action {
            type = "Delete"
          }
          condition {
            num_newer_versions = 5
          }
        }
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - action: synthesise
    role: setup
    recorded:
    - attributes: {id: demo-project-backups, self_link: 'https://www.googleapis.com/storage/v1/b/demo-project-backups'}
      resource: google_storage_bucket
      name: backups
  - {action: plan}
  replayed: true
  log: 3810e7c509f9
run 1: &id001
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, lifecycle_rule, condition, with_state]
    - [google_storage_bucket, project]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, url]
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ReadResource call. The plugin logs may contain more details.', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "backups" {'}
    panic:
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/hashicorp/terraform-provider-google/google.flattenBucketLifecycleRuleCondition, github.com/hashicorp/terraform-provider-google/google.flattenBucketLifecycle, github.com/hashicorp/terraform-provider-google/google.setStorageBucket, github.com/hashicorp/terraform-provider-google/google.resourceStorageBucketRead, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).read, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).RefreshWithoutUpgrade, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ReadResource, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ReadResource, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ReadResource_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: resource_storage_bucket.go:1083
    planned: [google_storage_bucket]
    log: |2-

      Error: The terraform-provider-google_v4.42.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls:
    - name: GET /storage/v1/b/demo-project-backups
      status: 200
      request: |
        GET https://storage.googleapis.com/storage/v1/b/demo-project-backups?alt=json&prettyPrint=false
      answer: |-
        {
          "kind": "storage#bucket",
          "iamConfiguration": {
            "bucketPolicyOnly": {
              "enabled": false
            },
            "uniformBucketLevelAccess": {
              "enabled": false
            },
            "publicAccessPrevention": "inherited"
          },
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
          },
          "location": "EU",
          "name": "demo-project-backups",
          "storageClass": "STANDARD",
          "versioning": {
            "enabled": true
          },
          "selfLink": "https://www.googleapis.com/storage/v1/b/demo-project-backups",
          "id": "demo-project-backups",
          "projectNumber": "123456789",
          "metageneration": "3",
          "etag": "CAM=",
          "timeCreated": "2021-06-14T08:02:11.512Z",
          "locationType": "multi-region"
        }
      line: 73
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo]
run 2: *id001
