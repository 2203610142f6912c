asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      length = 2
    }
    resource "random_pet" "probe1" {
      length = "many"
    }
    resource "random_pet" "probe2" {
      length = 3
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: false
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_pet, line: 11, code: tfrepro_canary = true}
  - {summary: Incorrect attribute value type, detail: 'Inappropriate value for attribute "length": a number is required.', resource: random_pet, line: 5, code: length = "many"}
