asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
    }
    resource "random_id" "probe1" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe2" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe3" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe4" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe5" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_pet" "probe6" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe7" {
      length = 103
    }
    resource "random_pet" "probe8" {
      prefix = "example31"
    }
    resource "random_pet" "probe9" {
      separator = "example25"
    }
  is_warm: true
run 1:
  planned:
  - address: random_id.probe0
    mode: managed
    type: random_id
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_id.probe1
    mode: managed
    type: random_id
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        byte_length: 107
        keepers: {example25: example25}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_id.probe2
    mode: managed
    type: random_id
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {byte_length: 107, keepers: null, prefix: example31}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_integer.probe3
    mode: managed
    type: random_integer
    name: probe3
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
  - address: random_integer.probe4
    mode: managed
    type: random_integer
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_integer.probe5
    mode: managed
    type: random_integer
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: example7}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe6
    mode: managed
    type: random_pet
    name: probe6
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
  - address: random_pet.probe7
    mode: managed
    type: random_pet
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe8
    mode: managed
    type: random_pet
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe9
    mode: managed
    type: random_pet
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
