asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      length = 104
    }
    resource "random_pet" "probe2" {
      prefix = "example32"
    }
    resource "random_pet" "probe3" {
      separator = "example26"
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 14, code: tfrepro_canary = true}
