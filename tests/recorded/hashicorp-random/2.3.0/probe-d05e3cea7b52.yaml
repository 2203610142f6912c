asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
    }
    resource "random_id" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "byte_length" is required, but no definition was found.', resource: random_id, line: 4, code: 'resource "random_id" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_id, line: 5, code: tfrepro_canary = true}
