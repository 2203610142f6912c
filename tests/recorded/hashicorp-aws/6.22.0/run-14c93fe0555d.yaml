asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable infra_id {
        default = "exa_aaaabbbbcc"
        type        = string
      }

      variable network_id {
        default = "odbnet_ddddeeeeff"
        type        = string
      }

      resource "aws_odb_cloud_vm_cluster" "erp" {
        display_name                    = "erp-cluster"
        cloud_exadata_infrastructure_id = var.infra_id
        odb_network_id                  = var.network_id
        cpu_core_count                  = 8
        gi_version                      = "23.0.0.0"
        hostname_prefix                 = "erp"
        ssh_public_keys                 = ["<public key>"]
        db_servers                      = ["dbs_one", "dbs_two"]
        data_storage_size_in_tbs        = 4
        data_collection_options {
          is_diagnostics_events_enabled = false
          is_health_monitoring_enabled  = false
          is_incident_logs_enabled      = false
        }
      }

      provider "aws" {
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "6.22.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'creating AWS Oracle Database@AWS Cloud Vm Cluster ("erp-cluster"): either odb_network_id & cloud_exadata_infrastructure_id combination or odb_network_arn & cloud_exadata_infrastructure_arn combination must present. neither is present', detail: either odb_network_id & cloud_exadata_infrastructure_id combination or odb_network_arn & cloud_exadata_infrastructure_arn combination must present. neither is present, resource: aws_odb_cloud_vm_cluster, line: 11, code: 'resource "aws_odb_cloud_vm_cluster" "erp" {'}
    log: |-
      Error: creating AWS Oracle Database@AWS Cloud Vm Cluster ("erp-cluster"): either odb_network_id & cloud_exadata_infrastructure_id combination or odb_network_arn & cloud_exadata_infrastructure_arn combination must present. neither is present
        with aws_odb_cloud_vm_cluster.erp,
        on main.tf line 11: resource "aws_odb_cloud_vm_cluster" "erp" {
      either odb_network_id & cloud_exadata_infrastructure_id combination or odb_network_arn & cloud_exadata_infrastructure_arn combination must present. neither is present
run 2: *id001
