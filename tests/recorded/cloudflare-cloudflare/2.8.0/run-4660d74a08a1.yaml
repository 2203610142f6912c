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
        default_pool_ids = ["alt41"] # assumed: required
        fallback_pool_id = "alt42" # assumed: required
      }

      provider "cloudflare" {
      }

      variable "zone" {
        default = "00000000000000000000000000000043" # assumed: placeholder for var.zone
      }

      variable "pool" {
        default = "alt44" # assumed: placeholder for var.pool
      }

      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }
    step2: |
      resource "cloudflare_load_balancer" "it" {
        name = "lb.example.com"
        zone_id = var.zone
        # assumed: pop_pools is not there in this step
        default_pool_ids = ["alt41"] # assumed: required
        fallback_pool_id = "alt42" # assumed: required
      }

      provider "cloudflare" {
      }

      variable "zone" {
        default = "00000000000000000000000000000043" # assumed: placeholder for var.zone
      }

      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }
    contrast: |
      resource "cloudflare_load_balancer" "it" {
        name = "lb.example.com"
        zone_id = var.zone
        pop_pools {
          pop = "FSD"
          pool_ids = ["alt45"] # assumed: any other value
        }
        default_pool_ids = ["alt41"] # assumed: required
        fallback_pool_id = "alt42" # assumed: required
      }

      provider "cloudflare" {
      }

      variable "zone" {
        default = "00000000000000000000000000000043" # assumed: placeholder for var.zone
      }

      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: plan, configuration: contrast, role: contrast}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [cloudflare_load_balancer]
    invented:
    - [cloudflare_load_balancer, created_on]
    - [cloudflare_load_balancer, id]
    - [cloudflare_load_balancer, modified_on]
    - [cloudflare_load_balancer, region_pools]
    - [cloudflare_load_balancer, steering_policy]
    - [cloudflare_load_balancer, ttl]
  - {action: plan, exit_status: 0}
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [cloudflare_load_balancer]
    changes:
    - address: cloudflare_load_balancer.it
      resource: cloudflare_load_balancer
      differences:
      - path: [pop_pools, pool_ids]
        before: '"alt44"'
        after: '"alt45"'
