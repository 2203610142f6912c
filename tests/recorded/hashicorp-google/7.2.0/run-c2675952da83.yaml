asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_cloud_scheduler_job" "warm_cache" {
        project  = "example-project"
        region   = "europe-west4"
        name     = "warm-cache"
        schedule = "15 3 * * *"

        http_target {
          uri         = "https://shop.example.com/warm"
          http_method = "GET"
          # no headers
        }
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "7.2.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Request cancelled, detail: The plugin.(*GRPCProvider).ApplyResourceChange request was cancelled., resource: google_cloud_scheduler_job, line: 1, code: 'resource "google_cloud_scheduler_job" "warm_cache" {'}
    panic: &id001
      message: 'interface conversion: interface {} is nil, not map[string]interface {}'
      frames: [github.com/hashicorp/terraform-provider-google/google/services/cloudscheduler.flattenCloudSchedulerJobHttpTargetHeaders, github.com/hashicorp/terraform-provider-google/google/services/cloudscheduler.flattenCloudSchedulerJobHttpTarget, github.com/hashicorp/terraform-provider-google/google/services/cloudscheduler.resourceCloudSchedulerJobRead, github.com/hashicorp/terraform-provider-google/google/services/cloudscheduler.resourceCloudSchedulerJobCreate, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-mux/tf5muxserver.(*muxServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func2.1]
      place: resource_cloud_scheduler_job.go:1168
    planned: [google_cloud_scheduler_job]
    log: |2-

      Error: The terraform-provider-google_v7.2.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: &id002
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: POST /v1/projects/example-project/locations/europe-west4/jobs?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs?alt=json
        {"httpTarget":{"httpMethod":"GET","uri":"https://shop.example.com/warm"},"name":"projects/example-project/locations/europe-west4/jobs/warm-cache","schedule":"15 3 * * *","timeZone":"Etc/UTC"}

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED"}
    - name: POST /v1/projects/example-project/locations/europe-west4/jobs/warm-cache:resume?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs/warm-cache:resume?alt=json
        {}

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Echo-Ignored: true
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED"}
    - name: GET /v1/projects/example-project/locations/europe-west4/jobs/warm-cache?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs/warm-cache?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED"}
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id]
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: google_cloud_scheduler_job, line: 1, code: 'resource "google_cloud_scheduler_job" "warm_cache" {'}
    panic: *id001
    planned: [google_cloud_scheduler_job]
    log: |2-

      Error: The terraform-provider-google_v7.2.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: *id002
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id]
