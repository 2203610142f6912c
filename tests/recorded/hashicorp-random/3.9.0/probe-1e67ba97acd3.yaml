asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_integer" "probe0" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe1" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe2" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
  is_warm: true
run 1:
  planned:
  - address: random_integer.probe0
    mode: managed
    type: random_integer
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_integer.probe1
    mode: managed
    type: random_integer
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_integer.probe2
    mode: managed
    type: random_integer
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: example7}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
