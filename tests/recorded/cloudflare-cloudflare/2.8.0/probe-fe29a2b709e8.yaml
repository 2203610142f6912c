asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "cloudflare_load_balancer" "probe0" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      session_affinity = "none"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe1" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe2" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      steering_policy  = "geo"
      zone_id          = "00000000000000000000000000000028"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe0", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "proxied": false, "session_affinity": "none", "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "pop_pools": [], "region_pools": [], "steering_policy": null, "ttl": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe1", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "proxied": false, "session_affinity": "none", "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "pop_pools": [], "region_pools": [], "steering_policy": null, "ttl": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "cloudflare_load_balancer", "name": "probe2", "provider": "provider[\"cloudflare/cloudflare\"]", "instances": [{"schema_version": 0, "attributes": {"default_pool_ids": ["example15"], "description": null, "enabled": true, "fallback_pool_id": "example3", "name": "example7", "proxied": false, "session_affinity": "none", "steering_policy": "off", "zone_id": "00000000000000000000000000000028", "created_on": null, "id": "example22", "modified_on": null, "pop_pools": [], "region_pools": [], "ttl": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: cloudflare_load_balancer.probe0
    mode: managed
    type: cloudflare_load_balancer
    name: probe0
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change: &id002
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
        ttl: null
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
  - address: cloudflare_load_balancer.probe1
    mode: managed
    type: cloudflare_load_balancer
    name: probe1
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change: *id002
  - address: cloudflare_load_balancer.probe2
    mode: managed
    type: cloudflare_load_balancer
    name: probe2
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [update]
      before:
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
        steering_policy: 'off'
        ttl: null
        zone_id: 00000000000000000000000000000028
      after:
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
        steering_policy: geo
        ttl: null
        zone_id: 00000000000000000000000000000028
      after_unknown: {}
      before_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
