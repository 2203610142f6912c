asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 4
        min_upper = 3
        min_numeric = 3
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: random_password, line: 1, code: 'resource "random_password" "it" {'}
    panic:
      message: 'runtime error: makeslice: len out of range'
      frames: [github.com/terraform-providers/terraform-provider-random/internal/provider.generateRandomBytes, github.com/terraform-providers/terraform-provider-random/internal/provider.createStringFunc.func1, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: string.go:200
    planned: [random_password]
    log: |2-

      Error: The terraform-provider-random_v3.1.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    began: true
