asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_bytes" "probe0" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_bytes" "probe1" {
      length = 103
    }
    resource "random_uuid" "probe2" {
      keepers = { example25 = "example25" }
    }
  is_warm: true
run 1:
  planned:
  - address: random_bytes.probe0
    mode: managed
    type: random_bytes
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_bytes.probe1
    mode: managed
    type: random_bytes
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 103}
      after_unknown: {base64: true, hex: true}
      before_sensitive: false
      after_sensitive: {base64: true, hex: true}
  - address: random_uuid.probe2
    mode: managed
    type: random_uuid
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
