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
  steps:
  - {action: apply}
  - {action: destroy}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ACCIqZaEyVsRrNHSGcCZmN5EGwzraDKfZfYTNss4qWNjHmF6QSzY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        Action=CreateQueue&Attribute.1.Name=MaximumMessageSize&Attribute.1.Value=262144&Attribute.2.Name=MessageRetentionPeriod&Attribute.2.Value=345600&Attribute.3.Name=VisibilityTimeout&Attribute.3.Value=30&QueueName=terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><CreateQueueResult><QueueUrl>http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002</QueueUrl></CreateQueueResult><ResponseMetadata><RequestId>vPBxUB8O3wnezOiFkMqMCoFPqtxtokunjhNUmn4HxjxVUmTb8hRb</RequestId></ResponseMetadata></CreateQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631935.767727</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631935.767727</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115855670900000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>bH0dKondrec3DBaw3QqpZovH2pCcT5qpcbBbs1z58fjz0mbq7EzL</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>QQ8x372Ji26rjiJkxCJp0wMHVvAKrUfTsfPGgpHoLzvm7RJrD1uX</RequestId></ResponseMetadata></ListQueueTagsResponse>
    began: true
  - action: destroy
    exit_status: 0
    planned: [aws_sqs_queue]
    calls:
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631935.767727</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631935.767727</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115855670900000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>CudjOjsCzfhfpJWLYmowlkY2qFQ6YQs4QYsAUs9TxqicVtR9jtbr</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>EzD9hVXmCHtBs2FIIz7ILsdPUtFgrDVyx8IcXCCabk863KvGGN9D</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ehxqwPe5JWUsgUrMwAokf15blRfPVHQHlahoaFvdrU6sltg3QMzq</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: DeleteQueue
      status: 200
      request: |
        /?
        Action=DeleteQueue&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115855670900000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <DeleteQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ResponseMetadata><RequestId>Pq4FFqQuI6W7LBySe09vcN58RbG4K2gXqPqJcJuvVwE8gtpErEeH</RequestId></ResponseMetadata></DeleteQueueResponse>
    began: true
