asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "cloudflare_load_balancer" "a" {
        default_pool_ids = ["example1"] # assumed: required
        fallback_pool_id = "example2" # assumed: required
        name = "example3" # assumed: required
        zone_id = "00000000000000000000000000000004" # assumed: required
      }

      provider "cloudflare" {
      }

      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [cloudflare_load_balancer]
