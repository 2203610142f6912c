asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource google_storage_bucket "audit" {
        name     = "${var.prefix}-audit-records"
        location = "EU"
        # assumed: the reporter left something out here
        retention_policy {
          retention_period = 604800
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.49.2" }
        }
      }
    step2: |
      resource google_storage_bucket "audit" {
        name     = "${var.prefix}-audit-records"
        location = "EU"
        # assumed: the reporter left something out here
        retention_policy {
          retention_period = 604800
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "7.0.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup, release: 6.49.2}
  - {action: plan, role: control, release: 6.49.2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, id]
    - [google_storage_bucket, project]
    - [google_storage_bucket, project_number]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, rpo]
    - [google_storage_bucket, self_link]
    - [google_storage_bucket, soft_delete_policy]
    - [google_storage_bucket, time_created]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, updated]
    - [google_storage_bucket, url]
    - [google_storage_bucket, versioning]
    - [google_storage_bucket, website]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).UpgradeResourceState call. The plugin logs may contain more details.', resource: google_storage_bucket, line: 1, code: 'resource google_storage_bucket "audit" {'}
    panic:
      message: 'interface conversion: interface {} is json.Number, not int'
      frames: [github.com/hashicorp/terraform-provider-google/google/services/storage.ResourceStorageBucketStateUpgradeV3, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).upgradeJSONState, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).UpgradeResourceState, github.com/hashicorp/terraform-plugin-mux/tf5muxserver.(*muxServer).UpgradeResourceState, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).UpgradeResourceState, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_UpgradeResourceState_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func2.1]
      place: resource_storage_bucket_600_migration.go:1591
    log: |2-

      Error: The terraform-provider-google_v7.0.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
