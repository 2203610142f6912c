asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe1" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_integer" "probe2" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_password" "probe3" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_shuffle" "probe4" {
      input = ["example32", "example33"]
    }
    resource "random_shuffle" "probe5" {
      input   = ["example32"]
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_string" "probe6" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 29, code: tfrepro_canary = true}
