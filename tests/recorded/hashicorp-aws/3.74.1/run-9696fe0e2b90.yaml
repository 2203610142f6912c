asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_ecs_cluster" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required

      }

      provider "aws" {
        region = "us-east-1" # assumed: offline
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "3.74.1" }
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
    planned: [aws_ecs_cluster]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ysTl0cXzdbBJEobO4j58BW5iDAryIg7p2ZHKapPjcZE15RLMPfCy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - name: CreateCluster
      status: 200
      request: |
        /?
        {"clusterName":"example1","defaultCapacityProviderStrategy":[]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"cluster": {"clusterArn": "arn:aws:ecs:us-east-1:123456789012:cluster/example1", "clusterName": "example1", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "disabled"}], "defaultCapacityProviderStrategy": []}}
    - &id001
      name: DescribeClusters
      status: 200
      request: |
        /?
        {"clusters":["arn:aws:ecs:us-east-1:123456789012:cluster/example1"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
        Content-Type: application/x-amz-json-1.1
        Connection: close
      answer: |2-

        server: amazon.com
        Content-Type: application/x-amz-json-1.1
        status: 200
        Access-Control-Allow-Origin: *
        {"clusters": [{"clusterArn": "arn:aws:ecs:us-east-1:123456789012:cluster/example1", "clusterName": "example1", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "disabled"}], "defaultCapacityProviderStrategy": []}], "failures": []}
    began: true
  - action: plan
    exit_status: 0
    planned: [aws_ecs_cluster]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>QIhteSu32Sd3GPN4HTZXwoMIjkYiQtJA4xUKXINPGajjpoeURRE4</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
  - action: apply
    exit_status: 0
    planned: [aws_ecs_cluster]
    changes:
    - address: aws_ecs_cluster.example
      resource: aws_ecs_cluster
      differences:
      - path: [tags]
        after: '{}'
    calls:
    - *id001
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Oe7HnzB4dymAv7ATQvczTbD9SYuSaTvVZKV6qp8Ef8Z4aRquycDU</RequestId></ResponseMetadata></GetCallerIdentityResponse>
  - action: plan
    exit_status: 0
    planned: [aws_ecs_cluster]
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ox05qKY9wQ4RZBgYWoBitRdPHjZq7GJnuWnCdgSKpaNpAaXvQXyj</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - *id001
