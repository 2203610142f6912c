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
  - action: synthesise
    role: setup
    recorded:
    - attributes: {id: r42}
      resource: cloudflare_record
      name: mine
  - {action: plan}
  replayed: true
  log: c53cc49111be
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [cloudflare_record]
    invented:
    - [cloudflare_record, created_on]
    - [cloudflare_record, hostname]
    - [cloudflare_record, metadata]
    - [cloudflare_record, modified_on]
    - [cloudflare_record, proxiable]
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"', resource: cloudflare_record, line: 1, code: 'resource "cloudflare_record" "mine" {'}
    planned: [cloudflare_record]
    log: |-
      Terraform 1.15.5
      cloudflare_record.mine: Refreshing state... [id=r42]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"
        with cloudflare_record.mine,
        on main.tf line 1: resource "cloudflare_record" "mine" {
    calls:
    - name: GET /client/v4/zones/00000000000000000000000000000001/dns_records/r42
      status: 400
      request: |
        GET https://api.cloudflare.com/client/v4/zones/00000000000000000000000000000001/dns_records/r42
      answer: ''
      line: 24
      flaw: unanswered
      mismatches:
      - {field: /zones, sent: '00000000000000000000000000000001', logged: 0123456789abcdef0123456789abcdef}
  refused_calls: [GET /client/v4/zones/00000000000000000000000000000001/dns_records/r42]
