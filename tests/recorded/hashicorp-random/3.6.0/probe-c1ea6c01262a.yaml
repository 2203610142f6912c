asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
    }
    resource "random_bytes" "probe1" {
      length = 103
    }
    resource "random_id" "probe2" {
      byte_length = 107
    }
    resource "random_integer" "probe3" {
      max = 1002
      min = 17
    }
    resource "random_password" "probe4" {
      length = 103
    }
    resource "random_shuffle" "probe5" {
      input = ["example32"]
    }
    resource "random_string" "probe6" {
      length = 103
    }
    resource "random_uuid" "probe7" {
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 25, code: tfrepro_canary = true}
