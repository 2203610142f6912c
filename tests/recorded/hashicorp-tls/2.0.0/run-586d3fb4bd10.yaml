asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "tls_public_key" "k" {
        private_key_pem = "<masked secret>"
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "2.0.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Request cancelled, detail: The plugin.(*GRPCProvider).ReadDataSource request was cancelled., resource: data.tls_public_key, line: 1, code: 'data "tls_public_key" "k" {'}
    panic:
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/terraform-providers/terraform-provider-tls/tls.dataSourcePublicKeyRead, github.com/terraform-providers/terraform-provider-tls/vendor/github.com/hashicorp/terraform/helper/schema.(*Resource).ReadDataApply, github.com/terraform-providers/terraform-provider-tls/vendor/github.com/hashicorp/terraform/helper/schema.(*Provider).ReadDataApply, github.com/terraform-providers/terraform-provider-tls/vendor/github.com/hashicorp/terraform/helper/plugin.(*GRPCProviderServer).ReadDataSource, github.com/terraform-providers/terraform-provider-tls/vendor/github.com/hashicorp/terraform/internal/tfplugin5._Provider_ReadDataSource_Handler, github.com/terraform-providers/terraform-provider-tls/vendor/google.golang.org/grpc.(*Server).processUnaryRPC, github.com/terraform-providers/terraform-provider-tls/vendor/google.golang.org/grpc.(*Server).handleStream, github.com/terraform-providers/terraform-provider-tls/vendor/google.golang.org/grpc.(*Server).serveStreams.func1.1]
      place: data_source_public_key.go:52
    planned: [data.tls_public_key]
    log: |2-

      Error: The terraform-provider-tls_v2.0.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
