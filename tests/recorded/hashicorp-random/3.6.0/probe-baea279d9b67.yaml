asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      prefix = "@ junk!"
    }
    resource "random_pet" "probe1" {
      separator = "@ junk!"
    }
    resource "random_id" "probe2" {
      byte_length = 107
      prefix      = "@ junk!"
    }
    resource "random_integer" "probe3" {
      max  = 1002
      min  = 17
      seed = "@ junk!"
    }
    resource "random_password" "probe4" {
      length           = 103
      override_special = "@ junk!"
    }
    resource "random_shuffle" "probe5" {
      input = ["example32"]
      seed  = "@ junk!"
    }
    resource "random_string" "probe6" {
      length           = 103
      override_special = "@ junk!"
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 29, code: tfrepro_canary = true}
