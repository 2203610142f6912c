asked:
  terraform: 1.15.5
  command: plan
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
    }
    resource "random_id" "probe5" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe6" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe7" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe8" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe9" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_password" "probe10" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe11" {
      length = 103
    }
    resource "random_password" "probe12" {
      length = 103
      lower  = true
    }
    resource "random_password" "probe13" {
      length    = 103
      min_lower = 26
    }
    resource "random_password" "probe14" {
      length      = 103
      min_numeric = 1
    }
    resource "random_password" "probe15" {
      length      = 103
      min_special = 33
    }
    resource "random_password" "probe16" {
      length    = 103
      min_upper = 31
    }
    resource "random_password" "probe17" {
      length = 103
      number = true
    }
    resource "random_password" "probe18" {
      length  = 103
      numeric = true
    }
    resource "random_password" "probe19" {
      length           = 103
      override_special = "example14"
    }
    resource "random_password" "probe20" {
      length  = 103
      special = true
    }
    resource "random_password" "probe21" {
      length = 103
      upper  = true
    }
    resource "random_shuffle" "probe22" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe23" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe24" {
      input        = ["example32"]
      result_count = 23
    }
    resource "random_shuffle" "probe25" {
      input = ["example32"]
      seed  = "example7"
    }
    resource "random_string" "probe26" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe27" {
      length = 103
    }
    resource "random_string" "probe28" {
      length = 103
      lower  = true
    }
    resource "random_string" "probe29" {
      length    = 103
      min_lower = 26
    }
    resource "random_string" "probe30" {
      length      = 103
      min_numeric = 1
    }
    resource "random_string" "probe31" {
      length      = 103
      min_special = 33
    }
    resource "random_string" "probe32" {
      length    = 103
      min_upper = 31
    }
    resource "random_string" "probe33" {
      length = 103
      number = true
    }
    resource "random_string" "probe34" {
      length  = 103
      numeric = true
    }
    resource "random_string" "probe35" {
      length           = 103
      override_special = "example14"
    }
    resource "random_string" "probe36" {
      length  = 103
      special = true
    }
    resource "random_string" "probe37" {
      length = 103
      upper  = true
    }
  is_warm: true
run 1:
  planned:
  - address: random_id.probe4
    mode: managed
    type: random_id
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_id.probe5
    mode: managed
    type: random_id
    name: probe5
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
  - address: random_id.probe6
    mode: managed
    type: random_id
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {byte_length: 107, keepers: null, prefix: example31}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_integer.probe7
    mode: managed
    type: random_integer
    name: probe7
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
  - address: random_integer.probe8
    mode: managed
    type: random_integer
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_integer.probe9
    mode: managed
    type: random_integer
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, max: 1002, min: 17, seed: example7}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_password.probe10
    mode: managed
    type: random_password
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
  - address: random_password.probe11
    mode: managed
    type: random_password
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change: &id001
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe12
    mode: managed
    type: random_password
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe13
    mode: managed
    type: random_password
    name: probe13
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe14
    mode: managed
    type: random_password
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe15
    mode: managed
    type: random_password
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe16
    mode: managed
    type: random_password
    name: probe16
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe17
    mode: managed
    type: random_password
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe18
    mode: managed
    type: random_password
    name: probe18
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe19
    mode: managed
    type: random_password
    name: probe19
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: false
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe20
    mode: managed
    type: random_password
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe21
    mode: managed
    type: random_password
    name: probe21
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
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
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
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
  - address: random_shuffle.probe22
    mode: managed
    type: random_shuffle
    name: probe22
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe23
    mode: managed
    type: random_shuffle
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32]
        keepers: {example25: example25}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
  - address: random_shuffle.probe24
    mode: managed
    type: random_shuffle
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32]
        keepers: null
        result_count: 23
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe25
    mode: managed
    type: random_shuffle
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: example7
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false]
        result: []
  - address: random_string.probe26
    mode: managed
    type: random_string
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_string.probe27
    mode: managed
    type: random_string
    name: probe27
    provider_name: registry.terraform.io/hashicorp/random
    change: &id002
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe28
    mode: managed
    type: random_string
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe29
    mode: managed
    type: random_string
    name: probe29
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe30
    mode: managed
    type: random_string
    name: probe30
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe31
    mode: managed
    type: random_string
    name: probe31
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe32
    mode: managed
    type: random_string
    name: probe32
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe33
    mode: managed
    type: random_string
    name: probe33
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe34
    mode: managed
    type: random_string
    name: probe34
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe35
    mode: managed
    type: random_string
    name: probe35
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_string.probe36
    mode: managed
    type: random_string
    name: probe36
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe37
    mode: managed
    type: random_string
    name: probe37
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
