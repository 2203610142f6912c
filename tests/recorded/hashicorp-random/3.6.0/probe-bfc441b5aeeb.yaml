asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "random_uuid" "probe0" {
    }
    resource "random_uuid" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: random_uuid, line: 4, code: tfrepro_canary = true}
