asked:
  terraform: 1.5.7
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
    - attributes: {id: r42}
      resource: cloudflare_record
      name: real
  - {action: plan}
  replayed: true
  log: '146779877717'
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
    exit_status: 0
    planned: [cloudflare_record]
    changes:
    - address: cloudflare_record.real
      resource: cloudflare_record
      differences:
      - path: [ttl]
        before: '120'
        after: '300'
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
