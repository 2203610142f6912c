asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecs_task_definition" "example" { # assumed: the report gives no whole resource
        container_definitions = jsonencode([{
          environment = [
                  {
                      name  = "LOG_LEVEL"
                      value = var.log_level
                  },
                  var.sentry_dsn != null ? {
                      name  = "SENTRY_DSN"
                      value = var.sentry_dsn
                  } : null
          ]
          name = "example1", image = "example1", memory = 128 }])
        family = "alt41" # assumed: required
      }

      provider "aws" {
      }

      variable "log_level" {
        default = "alt42" # assumed: placeholder for var.log_level
      }

      variable "sentry_dsn" {
        default = null # assumed: tried as the trigger for var.sentry_dsn
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Request cancelled, detail: The plugin.(*GRPCProvider).PlanResourceChange request was cancelled., resource: aws_ecs_task_definition, line: 1, code: 'resource "aws_ecs_task_definition" "example" { # assumed: the report gives no whole resource'}
    panic:
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/hashicorp/terraform-provider-aws/internal/service/ecs.containerDefinitions.OrderEnvironmentVariables.func1, sort.insertionSort_func, sort.quickSort_func, sort.Slice, github.com/hashicorp/terraform-provider-aws/internal/service/ecs.containerDefinitions.OrderEnvironmentVariables, github.com/hashicorp/terraform-provider-aws/internal/service/ecs.ResourceTaskDefinition.func2, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.schemaMap.diffString, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.schemaMap.diff, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.schemaMap.Diff, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).SimpleDiff, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).PlanResourceChange, github.com/hashicorp/terraform-plugin-mux/tf5muxserver.muxServer.PlanResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).PlanResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_PlanResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: task_definition_equivalency.go:108
    log: |2-

      Error: The terraform-provider-aws_v4.67.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
