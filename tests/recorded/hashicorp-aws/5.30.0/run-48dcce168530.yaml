asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecs_cluster" "example" { # assumed: the report gives no whole resource
        name = "alt41" # assumed: required
        configuration { # assumed: required
          execute_command_configuration { # assumed: required
          }
        }

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.30.0" }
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
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: aws_ecs_cluster, line: 1, code: 'resource "aws_ecs_cluster" "example" { # assumed: the report gives no whole resource'}
    panic:
      message: 'interface conversion: interface {} is nil, not map[string]interface {}'
      frames: [github.com/hashicorp/terraform-provider-aws/internal/service/ecs.expandClusterConfigurationExecuteCommandConfiguration, github.com/hashicorp/terraform-provider-aws/internal/service/ecs.expandClusterConfiguration, github.com/hashicorp/terraform-provider-aws/internal/service/ecs.resourceClusterCreate, 'github.com/hashicorp/terraform-provider-aws/internal/provider.interceptedHandler[...].func1', github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-mux/tf5muxserver.(*muxServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.1]
      place: cluster.go:596
    planned: [aws_ecs_cluster]
    log: |2-

      Error: The terraform-provider-aws_v5.30.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>JbOvOa1CuNpw6sux1IViCql3y0FqVINIMXeR04q8MwEIFu8AeHOq</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
