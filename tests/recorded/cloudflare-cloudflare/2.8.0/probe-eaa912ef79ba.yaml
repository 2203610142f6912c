asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "cloudflare_load_balancer" "probe0" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      session_affinity = "cookie"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "probe1" {
      default_pool_ids = ["example15"]
      fallback_pool_id = "example3"
      name             = "example7"
      steering_policy  = "geo"
      zone_id          = "00000000000000000000000000000028"
    }
    resource "cloudflare_load_balancer" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "fallback_pool_id" is required, but no definition was found.', resource: cloudflare_load_balancer, line: 15, code: 'resource "cloudflare_load_balancer" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "zone_id" is required, but no definition was found.', resource: cloudflare_load_balancer, line: 15, code: 'resource "cloudflare_load_balancer" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "default_pool_ids" is required, but no definition was found.', resource: cloudflare_load_balancer, line: 15, code: 'resource "cloudflare_load_balancer" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "name" is required, but no definition was found.', resource: cloudflare_load_balancer, line: 15, code: 'resource "cloudflare_load_balancer" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: cloudflare_load_balancer, line: 16, code: tfrepro_canary = true}
