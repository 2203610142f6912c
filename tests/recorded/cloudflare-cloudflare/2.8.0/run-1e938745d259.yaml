asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "cloudflare_record" "mine" {
        zone_id = "0123456789abcdef0123456789abcdef" # assumed: from the debug log
        name = "example"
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
    - attributes: {id: r42}
      resource: cloudflare_record
      name: mine
  - {action: apply, role: setup}
  - {action: plan}
  replayed: true
  log: a7b210c58233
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
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Failed to update Cloudflare Record: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"', resource: cloudflare_record, line: 1, code: 'resource "cloudflare_record" "mine" {'}
    planned: [cloudflare_record]
    log: |-
      Plan: 0 to add, 1 to change, 0 to destroy.
      cloudflare_record.mine: Modifying... [id=r42]
      cloudflare_record.mine: Modifications errored after 0s
      Error: Failed to update Cloudflare Record: error from makeRequest: HTTP status 400: content "{\"error\": {\"code\": \"Offline\", \"message\": \"tfrepro runs with no network\"}}"
        with cloudflare_record.mine,
        on main.tf line 1: resource "cloudflare_record" "mine" {
    changes:
    - address: cloudflare_record.mine
      resource: cloudflare_record
      differences:
      - path: [data]
        after: '{}'
      - path: [priority]
        after: '0'
      - path: [created_on]
        after: '"2020-01-01T00:00:00Z"'
      - path: [hostname]
        after: '"www.acme.test"'
      - path: [modified_on]
        after: '"2020-01-01T00:00:00Z"'
      - path: [proxiable]
        after: 'false'
    calls:
    - name: GET /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      status: 200
      request: |
        GET https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      answer: |-
        {
         "success": true,
         "result": {
          "id": "r42",
          "name": "www.acme.test",
          "type": "TXT",
          "content": "Hello",
          "ttl": 120,
          "zone_id": "0123456789abcdef0123456789abcdef",
          "zone_name": "acme.test",
          "created_on": "2020-01-01T00:00:00Z",
          "modified_on": "2020-01-01T00:00:00Z"
         }
        }
      line: 24
    - name: GET /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      status: 200
      request: |
        GET https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      answer: |-
        {
         "success": true,
         "result": {
          "id": "r42",
          "name": "www.acme.test",
          "type": "TXT",
          "content": "Hello",
          "ttl": 120,
          "zone_id": "0123456789abcdef0123456789abcdef",
          "zone_name": "acme.test",
          "created_on": "2020-01-01T00:00:00Z",
          "modified_on": "2020-01-01T00:00:00Z"
         }
        }
      line: 85
    - name: PATCH /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      status: 400
      request: |-
        PATCH https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
        {"id":"r42","type":"TXT","name":"example","content":"Hello","proxied":false,"ttl":300,"zone_id":"0123456789abcdef0123456789abcdef","created_on":"0001-01-01T00:00:00Z","modified_on":"0001-01-01T00:00:00Z","priority":0}
      answer: ''
      line: 120
      flaw: unanswered
      mismatches:
      - {field: name, sent: example, logged: www}
    began: true
  refused_calls: [PATCH /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42]
