asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe1" {
      length = 103
    }
    resource "random_pet" "probe2" {
      prefix = "example31"
    }
    resource "random_pet" "probe3" {
      separator = "example25"
    }
  is_warm: true
run 1:
  planned:
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
