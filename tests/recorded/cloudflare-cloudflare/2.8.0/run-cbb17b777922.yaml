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
  - {action: apply, role: setup}
  - {action: plan}
  replayed: true
  log: 8dcedd058428
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Failed to create record: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"', resource: cloudflare_record, line: 1, code: 'resource "cloudflare_record" "mine" {'}
    planned: [cloudflare_record]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      cloudflare_record.mine: Creating...
      cloudflare_record.mine: Creation errored after 0s
      Error: Failed to create record: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"
        with cloudflare_record.mine,
        on main.tf line 1: resource "cloudflare_record" "mine" {
    calls:
    - name: POST /client/v4/zones/00000000000000000000000000000001/dns_records
      status: 400
      request: |-
        POST https://api.cloudflare.com/client/v4/zones/00000000000000000000000000000001/dns_records
        {"type":"TXT","name":"example","content":"Hello","proxied":false,"ttl":300,"zone_id":"00000000000000000000000000000001","created_on":"0001-01-01T00:00:00Z","modified_on":"0001-01-01T00:00:00Z","priority":0}
      answer: ''
      line: 50
      flaw: unanswered
      mismatches:
      - {field: /zones, sent: '00000000000000000000000000000001', logged: 0123456789abcdef0123456789abcdef}
      - {field: name, sent: example, logged: www}
      - {field: zone_id, sent: '00000000000000000000000000000001', logged: 0123456789abcdef0123456789abcdef}
    began: true
  refused_calls: [POST /client/v4/zones/00000000000000000000000000000001/dns_records]
