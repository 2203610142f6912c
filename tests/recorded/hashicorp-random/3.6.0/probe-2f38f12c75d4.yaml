asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_bytes" "probe0" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_uuid" "probe1" {
      keepers = { example25 = "example25" }
    }
    resource "random_bytes" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "length" is required, but no definition was found.', resource: random_bytes, line: 8, code: 'resource "random_bytes" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_bytes, line: 9, code: tfrepro_canary = true}
