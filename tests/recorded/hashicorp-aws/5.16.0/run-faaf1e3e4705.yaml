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
        engine_version                = "example1" # assumed: the reporter's value failed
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
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'engine_version: example1 is invalid. For Redis v6 or higher, use <major>.<minor>. For Redis v5 or lower, use <major>.<minor>.<patch>.', resource: aws_elasticache_replication_group, line: 8, code: 'engine_version                = "example1" # assumed: the reporter''s value failed'}
    log: |-
      Error: engine_version: example1 is invalid. For Redis v6 or higher, use <major>.<minor>. For Redis v5 or lower, use <major>.<minor>.<patch>.
        with aws_elasticache_replication_group.web,
        on main.tf line 8: engine_version                = "example1" # assumed: the reporter's value failed
