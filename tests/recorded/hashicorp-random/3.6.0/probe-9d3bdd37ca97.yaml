asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_integer" "probe0" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe1" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_integer" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "min" is required, but no definition was found.', resource: random_integer, line: 11, code: 'resource "random_integer" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "max" is required, but no definition was found.', resource: random_integer, line: 11, code: 'resource "random_integer" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_integer, line: 12, code: tfrepro_canary = true}
