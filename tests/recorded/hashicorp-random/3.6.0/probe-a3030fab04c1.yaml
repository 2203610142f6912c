asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_uuid" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_uuid" "probe1" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe2" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe3" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe4" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe5" {
    }
    resource "random_uuid" "probe6" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe7" {
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_uuid", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: false
run 1:
  planned:
  - address: random_uuid.probe0
    mode: managed
    type: random_uuid
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        keepers: {example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe1
    mode: managed
    type: random_uuid
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        id: example22
        keepers: {example25: example25}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe2
    mode: managed
    type: random_uuid
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        keepers: {example25: example25, other_example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe3
    mode: managed
    type: random_uuid
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after:
        keepers: {example25: example25}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe4
    mode: managed
    type: random_uuid
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe5
    mode: managed
    type: random_uuid
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after: {keepers: null}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe6
    mode: managed
    type: random_uuid
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, result: null}
      after:
        keepers: {example25: example25}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe7
    mode: managed
    type: random_uuid
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, result: null}
      after: {id: example22, keepers: null, result: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
