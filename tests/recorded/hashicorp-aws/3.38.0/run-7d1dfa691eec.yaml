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
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>iZuHt98YJ1inJ6w711d0CPWDFBV2poPMmzVjRAw5yqcFORzcs5NW</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateQueue
      status: 200
      request: |
        /?
        Action=CreateQueue&Attribute.1.Name=MaximumMessageSize&Attribute.1.Value=262144&Attribute.2.Name=MessageRetentionPeriod&Attribute.2.Value=345600&Attribute.3.Name=VisibilityTimeout&Attribute.3.Value=30&QueueName=terraform-20261230115801943100000002&Tag.1.Key=example3&Tag.1.Value=example3&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <CreateQueueResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><CreateQueueResult><QueueUrl>http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002</QueueUrl></CreateQueueResult><ResponseMetadata><RequestId>PjaaY8GjWPsWYeDR8sFHnNOGJ5QtyygJFERjxe3KN5QWP55lXbMH</RequestId></ResponseMetadata></CreateQueueResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115801943100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>gUlYlSGNCiyjQdMpQSiO5QFKA3unBFoazfStOt0BpGirG1P9fuwg</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>K7jAhDhw1hNHP9JcL9GAml7MdxryDTgrFgarP29XbSuIZ2xv3qph</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wuK2RZAensUYJUcFbuLU2rpCWQNS1VcSaGUDtEltjR1erDkKEHGf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115801943100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>vL7hg8PXnh3AFE72NikCjm2zScIkNzaESGddekjkiyO2xjQEpj2M</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>lza31J1cArgGsFSVvp1upO4BT9Q2JrAkZ7RCz68mj52w7d0aDy1d</RequestId></ResponseMetadata></ListQueueTagsResponse>
  - action: apply
    exit_status: 0
    planned: [aws_sqs_queue]
    calls:
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115801943100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>tWDfCaEhkn0BJ0H5oZIGFfOr23SX24yWjIzrjx9yOkbDyPebiHYl</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>zOWhl91Bgv3NKZp1SmTF7GRSw7dPTe5V42JwHykpJ1N3EcfUvakY</RequestId></ResponseMetadata></ListQueueTagsResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>TIjYDE65w1Q9s3ALowx5lMm1jIVsti3nKORITmDdTUzo3GmtH5l3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aQ1QpsdBW5wj1v40xiIh0nmboWkW6kEhrEUvdFYzJb8jHObLbuVi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: GetQueueAttributes
      status: 200
      request: |
        /?
        Action=GetQueueAttributes&AttributeName.1=All&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetQueueAttributesResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><GetQueueAttributesResult><Attribute><Name>ApproximateNumberOfMessages</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesDelayed</Name><Value>0</Value></Attribute><Attribute><Name>ApproximateNumberOfMessagesNotVisible</Name><Value>0</Value></Attribute><Attribute><Name>CreatedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>DelaySeconds</Name><Value>0</Value></Attribute><Attribute><Name>LastModifiedTimestamp</Name><Value>1798631882.028278</Value></Attribute><Attribute><Name>MaximumMessageSize</Name><Value>262144</Value></Attribute><Attribute><Name>MessageRetentionPeriod</Name><Value>345600</Value></Attribute><Attribute><Name>QueueArn</Name><Value>arn:aws:sqs:us-east-1:123456789012:terraform-20261230115801943100000002</Value></Attribute><Attribute><Name>ReceiveMessageWaitTimeSeconds</Name><Value>0</Value></Attribute><Attribute><Name>VisibilityTimeout</Name><Value>30</Value></Attribute><Attribute><Name>SqsManagedSseEnabled</Name><Value>true</Value></Attribute></GetQueueAttributesResult><ResponseMetadata><RequestId>dFD9dTosrLxSH2hcq6M4JUQEt6jlzusIG8TwCOUPA6ARnz0qhpQh</RequestId></ResponseMetadata></GetQueueAttributesResponse>
    - name: ListQueueTags
      status: 200
      request: |
        /?
        Action=ListQueueTags&QueueUrl=http://127.0.0.1:5000/123456789012/terraform-20261230115801943100000002&Version=2012-11-05
        Content-Type: application/x-www-form-urlencoded; charset=utf-8
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <ListQueueTagsResponse xmlns="http://queue.amazonaws.com/doc/2012-11-05/"><ListQueueTagsResult><Tag><Key>example3</Key><Value>example3</Value></Tag></ListQueueTagsResult><ResponseMetadata><RequestId>W7NQ1lOs9i50xi68VtwyRtjLuBBCFVhcNH0wnZquWsi4meFKm5o5</RequestId></ResponseMetadata></ListQueueTagsResponse>
