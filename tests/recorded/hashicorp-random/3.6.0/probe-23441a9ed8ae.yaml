asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_bytes" "probe0" {
      length = 103
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_bytes", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_bytes.probe0
    mode: managed
    type: random_bytes
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {base64: null, hex: null, keepers: null, length: 103}
      after: {base64: null, hex: null, keepers: null, length: 103}
      after_unknown: {}
      before_sensitive: {base64: true, hex: true}
      after_sensitive: {base64: true, hex: true}
