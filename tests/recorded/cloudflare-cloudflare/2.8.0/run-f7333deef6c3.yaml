asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "cloudflare_load_balancer" "it" {
        name = "lb.example.com"
        zone_id = var.zone
        pop_pools {
          pop = "FSD"
          pool_ids = [var.pool]
        }
        default_pool_ids = ["example1"] # assumed: required
        fallback_pool_id = "example2" # assumed: required
      }

      provider "cloudflare" {
      }

      variable "zone" {
        default = "00000000000000000000000000000003" # assumed: placeholder for var.zone
      }

      variable "pool" {
        default = "example4" # assumed: placeholder for var.pool
      }

      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [cloudflare_load_balancer]
