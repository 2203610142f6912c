asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "cloudflare_load_balancer" "probe0" {
      default_pool_ids = ["example15"]
      description      = "example15"
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe1" {
      default_pool_ids = ["example15"]
      enabled          = true
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe2" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      proxied          = true
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe3" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      ttl              = 24
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe4" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
      pop_pools {
        pool_ids = ["example36"]
        pop      = "example33"
      }
    }
    resource "cloudflare_load_balancer" "probe5" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
      region_pools {
        pool_ids = ["example17"]
        region   = "example17"
      }
    }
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
        default_pool_ids: [example15]
        description: example15
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: false
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools: true
        steering_policy: true
        ttl: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
  - address: cloudflare_load_balancer.probe1
    mode: managed
    type: cloudflare_load_balancer
    name: probe1
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: false
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools: true
        steering_policy: true
        ttl: true
      before_sensitive: false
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
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: true
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools: true
        steering_policy: true
        ttl: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
  - address: cloudflare_load_balancer.probe3
    mode: managed
    type: cloudflare_load_balancer
    name: probe3
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: false
        session_affinity: none
        ttl: 24
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools: true
        steering_policy: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools: []
  - address: cloudflare_load_balancer.probe4
    mode: managed
    type: cloudflare_load_balancer
    name: probe4
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        pop_pools:
        - pool_ids: [example36]
          pop: example33
        proxied: false
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools:
        - pool_ids: [false]
        region_pools: true
        steering_policy: true
        ttl: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false]
        pop_pools:
        - pool_ids: [false]
        region_pools: []
  - address: cloudflare_load_balancer.probe5
    mode: managed
    type: cloudflare_load_balancer
    name: probe5
    provider_name: registry.terraform.io/cloudflare/cloudflare
    change:
      actions: [create]
      before: null
      after:
        default_pool_ids: [example15]
        description: null
        enabled: true
        fallback_pool_id: example3
        name: example7
        proxied: false
        region_pools:
        - pool_ids: [example17]
          region: example17
        session_affinity: none
        zone_id: 00000000000000000000000000000028
      after_unknown:
        created_on: true
        default_pool_ids: [false]
        id: true
        modified_on: true
        pop_pools: true
        region_pools:
        - pool_ids: [false]
        steering_policy: true
        ttl: true
      before_sensitive: false
      after_sensitive:
        default_pool_ids: [false]
        pop_pools: []
        region_pools:
        - pool_ids: [false]
