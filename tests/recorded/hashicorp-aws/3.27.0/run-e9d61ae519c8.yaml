asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource aws_lambda_function thumbnailer {
        function_name = "thumbnailer" # assumed: from the debug log
        # assumed: the reporter left something out here
        package_type = "Image"
        image_uri    = "123456789012.dkr.ecr.eu-west-1.amazonaws.com/thumbnailer:4f2a9c1" # assumed: from the debug log
        role = "arn:aws:iam::123456789012:role/thumbnailer" # assumed: from the debug log # assumed: required
        memory_size = 512 # assumed: from the debug log
        timeout = 30 # assumed: from the debug log
      }

      provider "aws" {
        region = "eu-west-1" # assumed: from the debug log # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.27.0" }
        }
      }
  steps:
  - {action: apply}
  replayed: true
  log: 8a06da2c832c
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Request cancelled, detail: The plugin.(*GRPCProvider).ApplyResourceChange request was cancelled., resource: aws_lambda_function, line: 1, code: 'resource aws_lambda_function thumbnailer {'}
    panic: &id001
      message: 'runtime error: invalid memory address or nil pointer dereference'
      frames: [github.com/terraform-providers/terraform-provider-aws/aws.flattenLambdaImageConfig, github.com/terraform-providers/terraform-provider-aws/aws.resourceAwsLambdaFunctionRead, github.com/terraform-providers/terraform-provider-aws/aws.resourceAwsLambdaFunctionCreate, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).create, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*Resource).Apply, github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema.(*GRPCProviderServer).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/server.(*server).ApplyResourceChange, github.com/hashicorp/terraform-plugin-go/tfprotov5/internal/tfplugin5._Provider_ApplyResourceChange_Handler, google.golang.org/grpc.(*Server).processUnaryRPC, google.golang.org/grpc.(*Server).handleStream, google.golang.org/grpc.(*Server).serveStreams.func1.2]
      place: resource_aws_lambda_function.go:1322
    planned: [aws_lambda_function]
    log: |2-

      Error: The terraform-provider-aws_v3.27.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: &id002
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws:iam::123456789012:user/deploy</Arn>
            <UserId>AIDAEXAMPLEEXAMPLE001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 63
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws:iam::123456789012:user/deploy</Arn>
            <UserId>AIDAEXAMPLEEXAMPLE001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 93
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws:iam::123456789012:user/deploy</Arn>
            <UserId>AIDAEXAMPLEEXAMPLE001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 227
    - name: GetCallerIdentity
      status: 200
      request: |-
        POST https://127.0.0.1:8080/
        Action=GetCallerIdentity&Version=2011-06-15
      answer: |-
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/">
          <GetCallerIdentityResult>
            <Arn>arn:aws:iam::123456789012:user/deploy</Arn>
            <UserId>AIDAEXAMPLEEXAMPLE001</UserId>
            <Account>123456789012</Account>
          </GetCallerIdentityResult>
        </GetCallerIdentityResponse>
      line: 257
    - name: POST /2015-03-31/functions
      status: 201
      request: |-
        POST https://lambda.eu-west-1.amazonaws.com/2015-03-31/functions
        {"Code":{"ImageUri":"123456789012.dkr.ecr.eu-west-1.amazonaws.com/thumbnailer:4f2a9c1"},"Description":"","FunctionName":"thumbnailer","MemorySize":512,"PackageType":"Image","Publish":false,"Role":"arn:aws:iam::123456789012:role/thumbnailer","Timeout":30}
      answer: '{"Description": "", "TracingConfig": {"Mode": "PassThrough"}, "VpcConfig": null, "RevisionId": "eb1a5f6a-7aff-4e13-9818-0276224b45c6", "LastModified": "2021-02-08T09:14:02.118+0000", "FunctionName": "thumbnailer", "Runtime": null, "Version": "$LATEST", "PackageType": "Image", "FunctionArn": "arn:aws:lambda:eu-west-1:123456789012:function:thumbnailer", "KMSKeyArn": null, "MemorySize": 512, "ImageConfigResponse": {"Error": null, "ImageConfig": null}, "LastUpdateStatus": "Successful", "DeadLetterConfig": null, "Timeout": 30, "Handler": null, "CodeSha256": "7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c", "Role": "arn:aws:iam::123456789012:role/thumbnailer", "CodeSize": 0, "State": "Active", "Environment": null, "Layers": null}'
      line: 332
    - name: GET /2015-03-31/functions/thumbnailer
      status: 200
      request: |
        GET https://lambda.eu-west-1.amazonaws.com/2015-03-31/functions/thumbnailer
      answer: '{"Code": {"ImageUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/thumbnailer:4f2a9c1", "RepositoryType": "ECR"}, "Concurrency": null, "Configuration": {"Description": "", "TracingConfig": {"Mode": "PassThrough"}, "VpcConfig": null, "RevisionId": "eb1a5f6a-7aff-4e13-9818-0276224b45c6", "LastModified": "2021-02-08T09:14:02.118+0000", "FunctionName": "thumbnailer", "Runtime": null, "Version": "$LATEST", "PackageType": "Image", "FunctionArn": "arn:aws:lambda:eu-west-1:123456789012:function:thumbnailer", "KMSKeyArn": null, "MemorySize": 512, "ImageConfigResponse": {"Error": null, "ImageConfig": null}, "LastUpdateStatus": "Successful", "DeadLetterConfig": null, "Timeout": 30, "Handler": null, "CodeSha256": "7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c", "Role": "arn:aws:iam::123456789012:role/thumbnailer", "CodeSize": 0, "State": "Active", "Environment": null, "Layers": null}, "Tags": null}'
      line: 356
    - name: GET /2015-03-31/functions/thumbnailer
      status: 200
      request: |
        GET https://lambda.eu-west-1.amazonaws.com/2015-03-31/functions/thumbnailer
      answer: '{"Code": {"ImageUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/thumbnailer:4f2a9c1", "RepositoryType": "ECR"}, "Concurrency": null, "Configuration": {"Description": "", "TracingConfig": {"Mode": "PassThrough"}, "VpcConfig": null, "RevisionId": "eb1a5f6a-7aff-4e13-9818-0276224b45c6", "LastModified": "2021-02-08T09:14:02.118+0000", "FunctionName": "thumbnailer", "Runtime": null, "Version": "$LATEST", "PackageType": "Image", "FunctionArn": "arn:aws:lambda:eu-west-1:123456789012:function:thumbnailer", "KMSKeyArn": null, "MemorySize": 512, "ImageConfigResponse": {"Error": null, "ImageConfig": null}, "LastUpdateStatus": "Successful", "DeadLetterConfig": null, "Timeout": 30, "Handler": null, "CodeSha256": "7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c", "Role": "arn:aws:iam::123456789012:role/thumbnailer", "CodeSize": 0, "State": "Active", "Environment": null, "Layers": null}, "Tags": null}'
      line: 379
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Plugin did not respond, detail: 'The plugin encountered an error, and failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call. The plugin logs may contain more details.', resource: aws_lambda_function, line: 1, code: 'resource aws_lambda_function thumbnailer {'}
    panic: *id001
    planned: [aws_lambda_function]
    log: |2-

      Error: The terraform-provider-aws_v3.27.0 plugin crashed!

      This is always indicative of a bug within the plugin. It would be immensely
      helpful if you could report the crash with the plugin's maintainers so that it
      can be fixed. The output above should help diagnose the issue.
    calls: *id002
    began: true
