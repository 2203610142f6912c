asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_id", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_id.probe0
    mode: managed
    type: random_id
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
