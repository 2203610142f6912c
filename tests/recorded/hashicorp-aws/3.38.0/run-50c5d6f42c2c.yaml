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
        tags_all = { known = "example", later = one([terraform_data.later_1.output]) } # assumed: the edit

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      resource "terraform_data" "later_1" {
        input = "example2"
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>48acOzYxgmGMNhaUBoCXyVWQaC8EeTXD3UySPU1ntOF2grnTtbPV</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        Action=CreateQueue&Attribute.1.Name=MaximumMessageSize&Attribute.1.Value=262144&Attribute.2.Name=MessageRetentionPeriod&Attribute.2.Value=345600&Attribute.3.Name=VisibilityTimeout&Attribute.3.Value=30&QueueName=terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><CreateQueueResult><QueueUrl>http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002</QueueUrl></CreateQueueResult><ResponseMetadata><RequestId>DAdSbpSOTvVOISGctfE6U98v2r0v2Lkoh55AnRdEEB7d9G3svzve</RequestId></ResponseMetadata></CreateQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115726085500000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>egfWGIx04FyccibQjuticlz21MBYhUyp5k3KxDoSvYIyUABfauol</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>4IbcZzcTTxyeSi7GhN2yCrEFBjnoJo9MyxesM8xCgUy72AgxAf61</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>flsWPdOjOCtVYJM9zGaJhvTrRjSMvCznagrDQtBjBrkkn0gZAOb3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115726085500000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>ZnuGyNEoY7WgRN12kx4VLCavWaaN4AQdWSvwghteXJOIJfCAPlI8</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>4QpSX71cjJX06Oe3lrvML5Afu86kX9I2b65QItjKDU1LkieVnQC1</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue, terraform_data]
    changes:
    - address: aws_sqs_queue.example
      resource: aws_sqs_queue
      differences:
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
    - {address: terraform_data.later_1, resource: terraform_data, action: create}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>uMy0iBuUHXyCgJktbbd3zYEuD3xG3be8Uf0eXiSJv6yI330oKWbk</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115726085500000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>xeCZxLCWSR46xNcAQfCCP6A2QGLZfn67DMk7L3FYhdHPvgsPMURM</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>fFmrnEVD7b2TjI7kCqDQ4cToK1zMVC7wOaKkjRcdW3c1OcZ43nEq</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue, terraform_data]
    changes:
    - address: aws_sqs_queue.example
      resource: aws_sqs_queue
      differences:
      - path: [tags]
        after: '{}'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>cCsN72T6E7BFFz2yWVOcXvfpqFnpyPvD2dJ0mGr06KTYnmrK3pov</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115726085500000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>x8NsicsTws4lkXHkT0LCEZ14AbuOEAKejTunoXNn2wSBvLNUJXQ9</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>nl5Dmnoeeriudizgg9KzkjdjncWTKGjo6dGMBBidIXjcE3fYntu4</RequestId></ResponseMetadata></ListQueueTagsResponse>
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, aws_sqs_queue]
    changes:
    - address: aws_sqs_queue.example
      resource: aws_sqs_queue
      differences:
      - path: [tags_all]
        before: '{}'
        after: (known after apply)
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>F51hjTPQrM1KpaUy1dmZ9LZ4zRGy1rjmsi9nWpi9yOVIzwC2U2nJ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631846.174092</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115726085500000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>fVt85A7ETaiwBIKNADLB58PcrqBScCwyjG8fG9Pbo1mkDzFFurzo</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115726085500000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>UNhI0i5Owzfsi4LoJAcCNAVM2uT4T5lmA5F3OId1g6byGxY3hIXG</RequestId></ResponseMetadata></ListQueueTagsResponse>
