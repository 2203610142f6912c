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
