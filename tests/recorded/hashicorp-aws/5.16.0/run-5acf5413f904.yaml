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
        engine_version                = jsondecode(terraform_data.unknown.id) # assumed: the reporter's value failed
        # assumed: number_cache_clusters in aws_elasticache_replication_group.web left out: it blocked the run
        apply_immediately             = true
        tags = {
          Squad = "checkout"
        }
      }

      provider "aws" {
        region                  = "us-east-2"
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "5.16.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [terraform_data, aws_elasticache_replication_group]
