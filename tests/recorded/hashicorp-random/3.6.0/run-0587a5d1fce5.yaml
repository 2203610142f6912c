asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "pin" {
        length  = 6
        upper   = false
        lower   = false
        special = false
        numeric = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: random_string, line: 1, code: 'resource "random_string" "pin" {'}
    panic:
      message: 'crypto/rand: argument to Int is <= 0'
      frames: [crypto/rand.Int, github.com/terraform-providers/terraform-provider-random/internal/random.generateRandomBytes, github.com/terraform-providers/terraform-provider-random/internal/random.CreateString, github.com/terraform-providers/terraform-provider-random/internal/provider.(*stringResource).Create, github.com/hashicorp/terraform-plugin-framework/internal/fwserver.(*Server).CreateResource, github.com/hashicorp/terraform-plugin-framework/internal/fwserver.(*Server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-framework/internal/proto5server.(*Server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.1]
      place: string.go:90
    planned: [random_string]
    log: |2-

      Error: The terraform-provider-random_v3.6.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    began: true
