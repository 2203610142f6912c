asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.aws left out: it is replaced by offline settings

      resource "aws_elasticache_replication_group" "web" {
        replication_group_id          = "web-cache"
        replication_group_description = "web cache"
        node_type                     = "cache.t4g.small"
        engine                        = "redis"
        engine_version                = "6.0.5"
        number_cache_clusters         = 1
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
    - {summary: Unsupported argument, detail: An argument named "replication_group_description" is not expected here., resource: aws_elasticache_replication_group, line: 5, code: replication_group_description = "web cache"}
    - {summary: Unsupported argument, detail: An argument named "number_cache_clusters" is not expected here., resource: aws_elasticache_replication_group, line: 9, code: number_cache_clusters         = 1}
    log: |2-
        on main.tf line 5: replication_group_description = "web cache"
      An argument named "replication_group_description" is not expected here.

      Error: Unsupported argument
        on main.tf line 9: number_cache_clusters         = 1
      An argument named "number_cache_clusters" is not expected here.
