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
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [aws_elasticache_replication_group]
