asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_bytes" "probe0" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_bytes" "probe1" {
      length = 104
    }
    resource "random_uuid" "probe2" {
      keepers = { example25 = "example26" }
    }
    resource "random_bytes" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "length" is required, but no definition was found.', resource: random_bytes, line: 11, code: 'resource "random_bytes" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_bytes, line: 12, code: tfrepro_canary = true}
