asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "example" { # assumed: the report gives no whole resource

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
    step2: |
      resource "aws_sqs_queue" "example" { # assumed: the report gives no whole resource
        tags = one([terraform_data.later_0.output]) # assumed: the edit

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_0" {
        input = "example1"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.38.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XXWgT8Eoj23Mrkf4MBCZEWDv4Q1GhrTgJOKr7VQpJ953fmhXdoLF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        Action=CreateQueue&Attribute.1.Name=MaximumMessageSize&Attribute.1.Value=262144&Attribute.2.Name=MessageRetentionPeriod&Attribute.2.Value=345600&Attribute.3.Name=VisibilityTimeout&Attribute.3.Value=30&QueueName=terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><CreateQueueResult><QueueUrl>http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002</QueueUrl></CreateQueueResult><ResponseMetadata><RequestId>Go5q6ctSTGPBrbLctiWLq6x1WbUdla64FMiH9qsxfNaFgW6nDY3Z</RequestId></ResponseMetadata></CreateQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115738869900000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>1TYJ7n9nxnLgClZlmSubSr5k4wkacyIKr9h3T1FWtClqoqr00Wqv</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>rU6EkYICzgi1a5xCN9QoUGL54cexT3zjLFkP4yPyiFsMxpLuG1qZ</RequestId></ResponseMetadata></ListQueueTagsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue]
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Uc5eoFl82j0kqrmrUkL568SCzRiMSByp4hcWZBqonF0Y3y7oo8xh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115738869900000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>42KewdilfiCJIQ9TaN2IMtEwehvvbds9bB49ipOwLWGRQQBy5P8D</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>E8Z4ADMQYbNFMGmHs3A8HdX6cP9l0dtnKKyfmIika3nYZEwwglGf</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: plan
    exit_status: 1
    errors:
    - {summary: Incorrect attribute value type, detail: 'Inappropriate value for attribute "tags": map of string required, but have string.', resource: aws_sqs_queue, line: 2, code: 'tags = one([terraform_data.later_0.output]) # assumed: the edit'}
    planned: [aws_sqs_queue, terraform_data]
    log: |-
      aws_sqs_queue.example: Drift detected (update)
      terraform_data.later_0: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Incorrect attribute value type
        on main.tf line 2: tags = one([terraform_data.later_0.output]) # assumed: the edit
      Inappropriate value for attribute "tags": map of string required, but have string.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GAxmxcb5IxXA61jlRWFjATbrmu4iKWVgJs407D85wqdr3Lq2OZ8T</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631858.967723</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115738869900000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>rLAl87R0MjaZxPml8JS0u9HLQ4hLpToGVHTSa6JW6qKxmko4jYB2</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115738869900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>tYF70H5jYt0PEi40OmM1qo3o477Xtxa0MzQk1fFrLsFtmvcLFRgz</RequestId></ResponseMetadata></ListQueueTagsResponse>
