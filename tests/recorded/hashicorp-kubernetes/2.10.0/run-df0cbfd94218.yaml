asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_manifest" "pipe" {
        manifest = {
          apiVersion = "logs.example.com/v1"
          kind       = "Pipe"
          metadata = {
            name      = "checkout"
            namespace = var.namespace
          }
          spec = {
            routes = [{
              source = "api"
              stages = [{ name = "parse" }, { name = "redact" }]
            }]
          }
        }
      }

      provider "kubernetes" {
      }

      variable "namespace" {
        default = "example1" # assumed: placeholder for var.namespace
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.10.0" }
        }
      }
  emulated: true
  setup: {version: 1.23.5, crds: '[{"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "pipes.logs.example.com", "labels": {"made-up": "true"}, "annotations": {"api-approved.kubernetes.io": "unapproved"}}, "spec": {"group": "logs.example.com", "names": {"kind": "Pipe", "plural": "pipes"}, "versions": [{"name": "v1", "served": true, "storage": true, "schema": {"openAPIV3Schema": {"type": "object", "properties": {"spec": {"type": "object", "properties": {"routes": {"type": "array", "items": {"type": "object", "properties": {"source": {"type": "string"}, "stages": {"type": "array", "items": {"type": "object", "properties": {"name": {"type": "string"}, "options": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}}}}}}}}}, "apiVersion": {"type": "string"}, "kind": {"type": "string"}, "metadata": {"type": "object"}}}}}], "scope": "Namespaced"}}]'}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).PlanResourceChange call. The plugin logs may contain more details.', resource: kubernetes_manifest, line: 1, code: 'resource "kubernetes_manifest" "pipe" {'}
    panic:
      message: 'ElementKeyInt(0): can''t use tftypes.Object["source":tftypes.String, "stages":tftypes.Tuple[tftypes.Object["name":tftypes.String, "options":tftypes.DynamicPseudoType], tftypes.Object["name":tftypes.String, "options":tftypes.DynamicPseudoType]]] as tftypes.Object["source":tftypes.String, "stages":tftypes.Tuple[tftypes.Object["name":tftypes.String, "options":tftypes.DynamicPseudoType]]]'
      frames: [github.com/hashicorp/terraform-plugin-go/tftypes.NewValue, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.morphTupleIntoType, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.ValueToType, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.morphObjectToType, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.ValueToType, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.morphObjectToType, github.com/hashicorp/terraform-provider-kubernetes/manifest/morph.ValueToType, github.com/hashicorp/terraform-provider-kubernetes/manifest/provider.(*RawProviderServer).PlanResourceChange, github.com/hashicorp/terraform-plugin-mux.SchemaServer.PlanResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).PlanResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_PlanResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: morph.go:190
    log: |2-

      Error: The terraform-provider-kubernetes_v2.10.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
