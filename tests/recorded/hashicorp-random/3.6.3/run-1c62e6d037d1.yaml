asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "seed" {
        min = 0
        max = 9223372036854775807
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: random_integer, line: 1, code: 'resource "random_integer" "seed" {'}
    panic:
      message: invalid argument to Intn
      frames: [math/rand.(*Rand).Intn, github.com/terraform-providers/terraform-provider-random/internal/provider.(*integerResource).Create, github.com/hashicorp/terraform-plugin-framework/internal/fwserver.(*Server).CreateResource, github.com/hashicorp/terraform-plugin-framework/internal/fwserver.(*Server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-framework/internal/proto5server.(*Server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func2.1]
      place: resource_integer.go:117
    planned: [random_integer]
    log: |2-

      Error: The terraform-provider-random_v3.6.3 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    began: true
run 2: *id001
