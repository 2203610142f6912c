asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.helm left out: it is replaced by offline settings

      resource "helm_release" "shares" {
        name       = "shares"
        repository = "http://127.0.0.1:5000/charts/charts-example-com-storage/1" # assumed: a made-up chart
        chart      = "share-provisioner"

        set {
          name  = "server"
          value = local.assumed_aws_efs_file_system_shares_dns_name # assumed: refers to a placeholder
        }
      }

      provider "helm" {
      }

      locals {
        assumed_aws_efs_file_system_shares_dns_name = jsondecode(terraform_data.unknown.id) # assumed: tried as the trigger for aws_efs_file_system.shares.dns_name
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.17.0" }
        }
      }
  emulated: true
  setup: {version: 1.30.3, charts: '[{"apiVersion": "v2", "name": "share-provisioner", "version": "0.1.0"}]'}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [terraform_data, helm_release]
