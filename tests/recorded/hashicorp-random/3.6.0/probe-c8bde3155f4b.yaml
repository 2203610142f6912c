asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe1" {
      length = 2
    }
    resource "random_pet" "probe2" {
      prefix = "example31"
    }
    resource "random_pet" "probe3" {
      separator = "example25"
    }
    resource "random_id" "probe4" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe5" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe6" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe7" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_password" "probe8" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe9" {
      length = 103
      lower  = true
    }
    resource "random_password" "probe10" {
      length    = 103
      min_lower = 26
    }
    resource "random_password" "probe11" {
      length      = 103
      min_numeric = 1
    }
    resource "random_password" "probe12" {
      length      = 103
      min_special = 33
    }
    resource "random_password" "probe13" {
      length    = 103
      min_upper = 31
    }
    resource "random_password" "probe14" {
      length = 103
      number = true
    }
    resource "random_password" "probe15" {
      length  = 103
      numeric = true
    }
    resource "random_password" "probe16" {
      length           = 103
      override_special = "example14"
    }
    resource "random_password" "probe17" {
      length  = 103
      special = true
    }
    resource "random_password" "probe18" {
      length = 103
      upper  = true
    }
    resource "random_shuffle" "probe19" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe20" {
      input        = ["example32"]
      result_count = 23
    }
    resource "random_shuffle" "probe21" {
      input = ["example32"]
      seed  = "example7"
    }
    resource "random_string" "probe22" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe23" {
      length = 103
      lower  = true
    }
    resource "random_string" "probe24" {
      length    = 103
      min_lower = 26
    }
    resource "random_string" "probe25" {
      length      = 103
      min_numeric = 1
    }
    resource "random_string" "probe26" {
      length      = 103
      min_special = 33
    }
    resource "random_string" "probe27" {
      length    = 103
      min_upper = 31
    }
    resource "random_string" "probe28" {
      length = 103
      number = true
    }
    resource "random_string" "probe29" {
      length  = 103
      numeric = true
    }
    resource "random_string" "probe30" {
      length           = 103
      override_special = "example14"
    }
    resource "random_string" "probe31" {
      length  = 103
      special = true
    }
    resource "random_string" "probe32" {
      length = 103
      upper  = true
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 132, code: tfrepro_canary = true}
