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
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"description": one of `description,replication_group_description` must be specified', resource: aws_elasticache_replication_group, line: 3, code: 'resource "aws_elasticache_replication_group" "web" {'}
    - {summary: Invalid combination of arguments, detail: '"replication_group_description": one of `description,replication_group_description` must be specified', resource: aws_elasticache_replication_group, line: 3, code: 'resource "aws_elasticache_replication_group" "web" {'}
    log: |-
      "description": one of `description,replication_group_description` must be specified

      Error: Invalid combination of arguments
        with aws_elasticache_replication_group.web,
        on main.tf line 3: resource "aws_elasticache_replication_group" "web" {
      "replication_group_description": one of `description,replication_group_description` must be specified
