asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "cloudflare_record" "mine" {
        zone_id = var.zone
        name = "example"
        type = "TXT"
        value = "Hello"
        ttl = 300

      }

      provider "cloudflare" {
      }

      variable "zone" {
        default = "00000000000000000000000000000001" # assumed: placeholder for var.zone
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
    planned: [cloudflare_record]
