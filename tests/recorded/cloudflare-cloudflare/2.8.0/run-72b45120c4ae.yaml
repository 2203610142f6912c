asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
        }
      }

      resource "cloudflare_record" "mine" {
        zone_id = "0123456789abcdef0123456789abcdef" # assumed: from the debug log
        name    = "www"                              # assumed: from the debug log
        type    = "TXT"
        ttl     = 300
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  replayed: true
  log: 8dcedd058428
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'either ''value'' (present: false) or ''data'' (present: false) must be provided', resource: cloudflare_record, line: 7, code: 'resource "cloudflare_record" "mine" {'}
    planned: [cloudflare_record]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      cloudflare_record.mine: Creating...
      cloudflare_record.mine: Creation errored after 0s
      Error: either 'value' (present: false) or 'data' (present: false) must be provided
        with cloudflare_record.mine,
        on main.tf line 7: resource "cloudflare_record" "mine" {
    began: true
