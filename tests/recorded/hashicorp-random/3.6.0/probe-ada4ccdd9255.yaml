asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe1" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe2" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe3" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_pet" "probe4" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe5" {
      length = 103
    }
    resource "random_pet" "probe6" {
      prefix = "example31"
    }
    resource "random_pet" "probe7" {
      separator = "example25"
    }
    resource "random_id" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "byte_length" is required, but no definition was found.', resource: random_id, line: 31, code: 'resource "random_id" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_id, line: 32, code: tfrepro_canary = true}
