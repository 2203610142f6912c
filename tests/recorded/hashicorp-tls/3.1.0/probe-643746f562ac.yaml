asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    # tls_private_key.probe0 is only in the state.
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "tls_private_key", "name": "probe0", "provider": "provider[\"hashicorp/tls\"]", "instances": [{"schema_version": 0, "attributes": {"id": "1"}}]}]}'
  is_warm: true
run 1:
  planned:
  - address: tls_private_key.probe0
    mode: managed
    type: tls_private_key
    name: probe0
    provider_name: registry.terraform.io/hashicorp/tls
    change:
      actions: [delete]
      before: {algorithm: null, ecdsa_curve: null, id: '1', private_key_pem: null, public_key_fingerprint_md5: null, public_key_openssh: null, public_key_pem: null, rsa_bits: null}
      after: null
      after_unknown: {}
      before_sensitive: {private_key_pem: true}
      after_sensitive: false
    action_reason: delete_because_no_resource_config
