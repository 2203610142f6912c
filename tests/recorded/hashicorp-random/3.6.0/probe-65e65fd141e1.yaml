asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_uuid" "probe0" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe1" {
    }
  is_warm: true
run 1:
  planned:
  - address: random_uuid.probe0
    mode: managed
    type: random_uuid
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe1
    mode: managed
    type: random_uuid
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
