asked:
  terraform: 1.5.7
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
        description = "example2" # assumed: required
      }

      provider "aws" {
        region                  = "us-east-2"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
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
  - {action: synthesise, role: setup, release: 4.67.0}
  - {action: plan, role: control, release: 4.67.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [aws_elasticache_replication_group]
    invented:
    - [aws_elasticache_replication_group, arn]
    - [aws_elasticache_replication_group, at_rest_encryption_enabled]
    - [aws_elasticache_replication_group, auto_minor_version_upgrade]
    - [aws_elasticache_replication_group, cluster_enabled]
    - [aws_elasticache_replication_group, cluster_mode]
    - [aws_elasticache_replication_group, configuration_endpoint_address]
    - [aws_elasticache_replication_group, data_tiering_enabled]
    - [aws_elasticache_replication_group, engine_version]
    - [aws_elasticache_replication_group, engine_version_actual]
    - [aws_elasticache_replication_group, global_replication_group_id]
    - [aws_elasticache_replication_group, id]
    - [aws_elasticache_replication_group, maintenance_window]
    - [aws_elasticache_replication_group, member_clusters]
    - [aws_elasticache_replication_group, num_cache_clusters]
    - [aws_elasticache_replication_group, num_node_groups]
    - [aws_elasticache_replication_group, number_cache_clusters]
    - [aws_elasticache_replication_group, parameter_group_name]
    - [aws_elasticache_replication_group, primary_endpoint_address]
    - [aws_elasticache_replication_group, reader_endpoint_address]
    - [aws_elasticache_replication_group, replicas_per_node_group]
    - [aws_elasticache_replication_group, replication_group_description]
    - [aws_elasticache_replication_group, security_group_ids]
    - [aws_elasticache_replication_group, security_group_names]
    - [aws_elasticache_replication_group, snapshot_window]
    - [aws_elasticache_replication_group, subnet_group_name]
    - [aws_elasticache_replication_group, transit_encryption_enabled]
  - action: plan
    exit_status: 0
    planned: [aws_elasticache_replication_group]
    changes:
    - {address: aws_elasticache_replication_group.web, resource: aws_elasticache_replication_group}
  - action: plan
    exit_status: 0
    planned: [aws_elasticache_replication_group]
    changes:
    - {address: aws_elasticache_replication_group.web, resource: aws_elasticache_replication_group}
