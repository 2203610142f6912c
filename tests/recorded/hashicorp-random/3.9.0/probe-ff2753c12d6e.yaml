asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_integer" "probe0" {
      max = 1002
      min = 17
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_integer", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_integer.probe0
    mode: managed
    type: random_integer
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
