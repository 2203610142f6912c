asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      length = 3
    }
    resource "random_pet" "probe2" {
      prefix = "example32"
    }
    resource "random_pet" "probe3" {
      separator = "example26"
    }
    resource "random_bytes" "probe4" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_id" "probe5" {
      byte_length = 108
    }
    resource "random_id" "probe6" {
      byte_length = 107
      keepers     = { example25 = "example26" }
    }
    resource "random_id" "probe7" {
      byte_length = 107
      prefix      = "example32"
    }
    resource "random_integer" "probe8" {
      keepers = { example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe9" {
      max = 1003
      min = 17
    }
    resource "random_integer" "probe10" {
      max = 1002
      min = 18
    }
    resource "random_integer" "probe11" {
      max  = 1002
      min  = 17
      seed = "example8"
    }
    resource "random_password" "probe12" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe13" {
      length = 104
    }
    resource "random_password" "probe14" {
      length = 103
      lower  = false
    }
    resource "random_password" "probe15" {
      length    = 103
      min_lower = 27
    }
    resource "random_password" "probe16" {
      length      = 103
      min_numeric = 2
    }
    resource "random_password" "probe17" {
      length      = 103
      min_special = 34
    }
    resource "random_password" "probe18" {
      length    = 103
      min_upper = 32
    }
    resource "random_password" "probe19" {
      length = 103
      number = false
    }
    resource "random_password" "probe20" {
      length  = 103
      numeric = false
    }
    resource "random_password" "probe21" {
      length           = 103
      override_special = "example15"
    }
    resource "random_password" "probe22" {
      length  = 103
      special = false
    }
    resource "random_password" "probe23" {
      length = 103
      upper  = false
    }
    resource "random_shuffle" "probe24" {
      input = ["example33"]
    }
    resource "random_shuffle" "probe25" {
      input   = ["example32"]
      keepers = { example25 = "example26" }
    }
    resource "random_shuffle" "probe26" {
      input        = ["example32"]
      result_count = 24
    }
    resource "random_shuffle" "probe27" {
      input = ["example32"]
      seed  = "example8"
    }
    resource "random_string" "probe28" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe29" {
      length = 104
    }
    resource "random_string" "probe30" {
      length = 103
      lower  = false
    }
    resource "random_string" "probe31" {
      length    = 103
      min_lower = 27
    }
    resource "random_string" "probe32" {
      length      = 103
      min_numeric = 2
    }
    resource "random_string" "probe33" {
      length      = 103
      min_special = 34
    }
    resource "random_string" "probe34" {
      length    = 103
      min_upper = 32
    }
    resource "random_string" "probe35" {
      length = 103
      number = false
    }
    resource "random_string" "probe36" {
      length  = 103
      numeric = false
    }
    resource "random_string" "probe37" {
      length           = 103
      override_special = "example15"
    }
    resource "random_string" "probe38" {
      length  = 103
      special = false
    }
    resource "random_string" "probe39" {
      length = 103
      upper  = false
    }
    resource "random_uuid" "probe40" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 159, code: tfrepro_canary = true}
