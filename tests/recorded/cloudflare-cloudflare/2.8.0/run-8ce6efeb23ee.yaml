asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "cloudflare_record" "real" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name = "www"
        type = "TXT"
        value = "Hello"
        ttl = 300

      }

      provider "cloudflare" {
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
    - attributes: {id: unknown-id}
      resource: cloudflare_record
      name: real
  - {action: plan}
  replayed: true
  log: 638a01af2a98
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
    - {summary: 'error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"', resource: cloudflare_record, line: 1, code: 'resource "cloudflare_record" "real" {'}
    planned: [cloudflare_record]
    log: |-
      Terraform 1.15.5
      cloudflare_record.real: Refreshing state... [id=unknown-id]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"
        with cloudflare_record.real,
        on main.tf line 1: resource "cloudflare_record" "real" {
    calls:
    - name: GET /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/unknown-id
      status: 400
      request: |
        GET https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/unknown-id
      answer: ''
      line: 24
      flaw: unanswered
      mismatches:
      - {field: /dns_records, sent: unknown-id, logged: r42}
  refused_calls: [GET /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/unknown-id]
