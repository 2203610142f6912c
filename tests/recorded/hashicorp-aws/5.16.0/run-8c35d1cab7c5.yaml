asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_elasticache_replication_group" "web" {
        replication_group_id          = "web-cache"
        # assumed: replication_group_description in aws_elasticache_replication_group.web left out: it blocked the run
        node_type                     = "cache.t4g.small"
        engine                        = "redis"
        # assumed: engine_version in aws_elasticache_replication_group.web left out: it blocked the run # assumed: the reporter's value failed
        # assumed: number_cache_clusters in aws_elasticache_replication_group.web left out: it blocked the run
        apply_immediately             = true
        tags = {
          Squad = "checkout"
        }
      }

      provider "aws" {
        region                  = "us-east-2"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.16.0" }
        }
      }
    step2: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_elasticache_replication_group" "web" {
        replication_group_id          = "web-cache"
        # assumed: replication_group_description in aws_elasticache_replication_group.web left out: it blocked the run
        node_type                     = "cache.t4g.small"
        engine                        = "redis"
        # assumed: engine_version in aws_elasticache_replication_group.web left out: it blocked the run # assumed: the reporter's value failed
        # assumed: number_cache_clusters in aws_elasticache_replication_group.web left out: it blocked the run
        apply_immediately             = true
        tags = {
          Squad = "checkoutb"
        } # assumed: any other value
      }

      provider "aws" {
        region                  = "us-east-2"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.16.0" }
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
    exit_status: 1
    errors:
    - summary: |-
        creating ElastiCache Replication Group (web-cache): InvalidParameter: 1 validation error(s) found.
        - missing required field, CreateReplicationGroupInput.ReplicationGroupDescription.
      resource: aws_elasticache_replication_group
      line: 3
      code: resource "aws_elasticache_replication_group" "web" {
    planned: [aws_elasticache_replication_group]
    log: |-
      aws_elasticache_replication_group.web: Creating...
      aws_elasticache_replication_group.web: Creation errored after 0s
      Error: creating ElastiCache Replication Group (web-cache): InvalidParameter: 1 validation error(s) found.
      - missing required field, CreateReplicationGroupInput.ReplicationGroupDescription.
        with aws_elasticache_replication_group.web,
        on main.tf line 3: resource "aws_elasticache_replication_group" "web" {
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
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>QKVVFoCSMgr4sEUuyY6zpdYKvoAYs1obFLg2eBolSUdk2egRW2OF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
