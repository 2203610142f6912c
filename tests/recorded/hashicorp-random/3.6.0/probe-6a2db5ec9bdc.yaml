asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_pet" "probe0" {
      length = 2
    }
    resource "random_pet" "probe1" {
      length = = 2
    }
    resource "random_pet" "probe2" {
      length = "many"
    }
    resource "random_pet" "probe3" {
      length = 3
    }
    resource "random_pet" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: false
run 1:
  errors:
  - {summary: Invalid expression, detail: 'Expected the start of an expression, but found an invalid expression token.', resource: random_pet, line: 5, code: length = = 2}
