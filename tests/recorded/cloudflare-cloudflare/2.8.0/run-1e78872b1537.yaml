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
        default = "00000000000000000000000000000041" # assumed: placeholder for var.zone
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
    - attributes: {created_on: '2020-01-01T00:00:00Z', hostname: www.acme.test, id: r42, modified_on: '2020-01-01T00:00:00Z', name: www, priority: 0, proxiable: false, proxied: false, ttl: 300, type: TXT, value: Hello, zone_id: 0123456789abcdef0123456789abcdef}
      resource: cloudflare_record
      name: mine
  - {action: destroy}
  replayed: true
  log: 2f5908e6a8a1
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [cloudflare_record]
    invented:
    - [cloudflare_record, metadata]
  - action: destroy
    exit_status: 1
    errors:
    - {summary: 'Error deleting Cloudflare Record: error from makeRequest: HTTP status 400: content "{\n \"success\": false,\n \"errors\": [\n  {\n   \"code\": 1043,\n   \"message\": \"This record is managed and cannot be deleted\"\n  }\n ]\n}"'}
    planned: [cloudflare_record]
    log: |-
      cloudflare_record.mine: Refresh complete [id=r42]
      cloudflare_record.mine: Plan to delete
      Plan: 0 to add, 0 to change, 1 to destroy.
      cloudflare_record.mine: Destroying... [id=r42]
      cloudflare_record.mine: Destruction errored after 0s
      Error: Error deleting Cloudflare Record: error from makeRequest: HTTP status 400: content "{\n \"success\": false,\n \"errors\": [\n  {\n   \"code\": 1043,\n   \"message\": \"This record is managed and cannot be deleted\"\n  }\n ]\n}"
    changes:
    - address: cloudflare_record.mine
      resource: cloudflare_record
      differences:
      - path: [data]
        after: '{}'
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
          "ttl": 300,
          "zone_id": "0123456789abcdef0123456789abcdef",
          "zone_name": "acme.test",
          "created_on": "2020-01-01T00:00:00Z",
          "modified_on": "2020-01-01T00:00:00Z"
         }
        }
      line: 24
    - name: DELETE /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      status: 400
      request: |
        DELETE https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records/r42
      answer: |-
        {
         "success": false,
         "errors": [
          {
           "code": 1043,
           "message": "This record is managed and cannot be deleted"
          }
         ]
        }
      line: 81
    began: true
