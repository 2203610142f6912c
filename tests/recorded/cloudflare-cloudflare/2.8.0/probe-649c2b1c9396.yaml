asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "cloudflare_load_balancer" "probe0" {
      default_pool_ids = ["example15", "example16"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe1" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      ttl              = 24
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe2" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
      pop_pools {
        pool_ids = ["example36"]
        pop      = "example33"
      }
    }
    resource "cloudflare_load_balancer" "probe3" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
      region_pools {
        pool_ids = ["example17"]
        region   = "example17"
      }
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe1", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "proxied": false, "session_affinity": "none", "ttl": 24, "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "pop_pools": [], "region_pools": [], "steering_policy": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe2", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "pop_pools": [{"pool_ids": ["example36"], "pop": "example33"}], "proxied": false, "session_affinity": "none", "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "region_pools": [], "steering_policy": null, "ttl": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe3", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "proxied": false, "region_pools": [{"pool_ids": ["example17"], "region": "example17"}], "session_affinity": "none", "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "pop_pools": [], "steering_policy": null, "ttl": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: cloudflare_load_balancer.probe0
    mode: managed
    type: cloudflare_load_balancer
    name: probe0
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15, example16]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: false
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false, false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools: true
        steering_policy: true
        ttl: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false, false]
        pop_pools: []
        region_pools: []
  - address: cloudflare_load_balancer.probe1
    mode: managed
    type: cloudflare_load_balancer
    name: probe1
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [no-op]
      before: &id001
        created_on: null
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        id: example22
        modified_on: null
        name: example7
        pop_pools: []
        proxied: false
        region_pools: []
        session_affinity: none
        steering_policy: null
        ttl: 24
        zone_id: 00000000000000000000000000000028
      after: *id001
      after_unknown: {}
      before_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
  - address: cloudflare_load_balancer.probe2
    mode: managed
    type: cloudflare_load_balancer
    name: probe2
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [no-op]
      before: &id002
        created_on: null
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        id: example22
        modified_on: null
        name: example7
        pop_pools:
        - pool_ids: [example36]
          pop: example33
        proxied: false
        region_pools: []
        session_affinity: none
        steering_policy: null
        ttl: null
        zone_id: 00000000000000000000000000000028
      after: *id002
      after_unknown: {}
      before_sensitive:
        default_pool_ids: [false]
        pop_pools:
        - pool_ids: [false]
        region_pools: []
      after_sensitive:
        default_pool_ids: [false]
        pop_pools:
        - pool_ids: [false]
        region_pools: []
  - address: cloudflare_load_balancer.probe3
    mode: managed
    type: cloudflare_load_balancer
    name: probe3
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [no-op]
      before: &id003
        created_on: null
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        id: example22
        modified_on: null
        name: example7
        pop_pools: []
        proxied: false
        region_pools:
        - pool_ids: [example17]
          region: example17
        session_affinity: none
        steering_policy: null
        ttl: null
        zone_id: 00000000000000000000000000000028
      after: *id003
      after_unknown: {}
      before_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools:
        - pool_ids: [false]
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools:
        - pool_ids: [false]
