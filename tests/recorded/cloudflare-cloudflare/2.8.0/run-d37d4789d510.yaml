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
        value   = "Hello"
        ttl     = 300
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  replayed: true
  log: 8dcedd058428
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [cloudflare_record]
    calls:
    - name: POST /client/v4/zones/0123456789abcdef0123456789abcdef/dns_records
      status: 200
      request: |-
        POST https://api.cloudflare.com/client/v4/zones/0123456789abcdef0123456789abcdef/dns_records
        {"type":"TXT","name":"www","content":"Hello","proxied":false,"ttl":300,"zone_id":"0123456789abcdef0123456789abcdef","created_on":"0001-01-01T00:00:00Z","modified_on":"0001-01-01T00:00:00Z","priority":0}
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
      line: 50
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
      line: 97
    began: true
  - action: plan
    exit_status: 0
    planned: [cloudflare_record]
    changes:
    - address: cloudflare_record.mine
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
      line: 200
run 2: *id001
