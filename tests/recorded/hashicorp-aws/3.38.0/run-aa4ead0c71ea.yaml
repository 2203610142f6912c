asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_sqs_queue" "example" { # assumed: the report gives no whole resource
        tags = { example3 = "example3" } # assumed: required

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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nR0TdNX1v24jXcOYbO2uhqlvJKOdNSKx16NS3HzLS8iU1bsPIyEj</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        Action=CreateQueue&Attribute.1.Name=MaximumMessageSize&Attribute.1.Value=262144&Attribute.2.Name=MessageRetentionPeriod&Attribute.2.Value=345600&Attribute.3.Name=VisibilityTimeout&Attribute.3.Value=30&QueueName=terraform-20261230115808769100000002&Tag.1.Key=example3&Tag.1.Value=example3&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><CreateQueueResult><QueueUrl>http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002</QueueUrl></CreateQueueResult><ResponseMetadata><RequestId>VesPn2JtMlOKtHKMHJeCPbKJHbOJ9XGMwbkzEqlw9q12vqLdvNHu</RequestId></ResponseMetadata></CreateQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115808769100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>B6gXFx0EEfCy7UyA64noKyVFX29m0PVUNV9oW9jwPmVfWvkM1rXb</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>4aIvpaX3qQEe1qxr0loc33SuMglk9OjDV6OLxTjfRjObzgXTU10U</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jSQayqynnTB8GLY0rKnMCXtphLq9ayVUqtDjabxgOV2Mbaf4oQiP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115808769100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>wN98GUQad8XWYki0cBNu9kluX4TjM8r3jzsY0jNWBn82zn2QAvQ9</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>XtfCRkepSM8I7NdlNJFNMcE9cpfynGltlFSQPu4ODOCMiwZzcrXz</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: plan
    exit_status: 0
    planned: [aws_sqs_queue]
    changes:
    - address: aws_sqs_queue.example
      resource: aws_sqs_queue
      differences:
      - path: [tags, example3]
        before: '"example3"'
      - path: [tags_all]
        before: '{"example3": "example3"}'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wPEj0GkhGS2sl0c4xe9i1Ips7qflKp0ZpbPxheyL8ImSn9lSIhsA</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115808769100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>ksQOjhpyUgnK1gq9BWdraedb3a1Tp2HLXF6sKVCctlupyp6tmvP2</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>62FqxQqUabSigYHj5HcqVH0azD3TD3w1LdhGDikKUmqHHXaCRZGm</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue]
    changes:
    - address: aws_sqs_queue.example
      resource: aws_sqs_queue
      differences:
      - path: [tags, example3]
        before: '"example3"'
      - path: [tags_all, example3]
        before: '"example3"'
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LJm5vivoShpFTKbCyAM80XEgbac5CJYMqZGvc5vn8M34pDBMzTi2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: UntagQueue
      status: 200
      request: |
        /?
        Action=UntagQueue&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&TagKey.1=example3&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <UntagQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ResponseMetadata><RequestId>hrT9EZ1KLbHkEulP3BjCrOzTfBNee05vMiTBMjDrzYdWjEgbO2so</RequestId></ResponseMetadata></UntagQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115808769100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>FxKCuX0pHM2MG8yGWXFxxumaF2rDk378ViNxsG2K83x7vxUSR0Ts</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>ZRBjpWu1vQmnqkTCyWABlSAuUuqZL5ZvXiTr2JjM8qosclMBd57a</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>E35p02Hzr0azggkyugJBgOOMV0V7cX5cNqWc2FNp3BtLHrQe8f6L</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631888.854741</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115808769100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>xFryRCwqwKC18P34W1WiTSHAtWA2SL4kFBakm8TZAl6jPV1GtfWr</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115808769100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult/><ResponseMetadata><RequestId>LmzuHYgnIfc8bY2xwnR1sLuW8GdgezWUQEzgHmiJ4zMk69MxFD6C</RequestId></ResponseMetadata></ListQueueTagsResponse>
