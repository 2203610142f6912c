asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "cloudflare_load_balancer" "probe0" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      zone_id          = "00000000000000000000000000000028"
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
