asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    # tls_private_key.probe0 is only in the state.
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "tls_private_key", "name": "probe0", "provider": "provider[\"hashicorp/tls\"]", "instances": [{"schema_version": 0, "attributes": {"id": "1"}}]}]}'
  is_warm: true
run 1:
  errors:
  - {summary: Unable to parse key from PEM, detail: 'failed to decode PEM block: decoded bytes 0, undecoded 0'}
  - {summary: Unable to marshal private key into OpenSSH format, detail: 'ssh: unsupported key type <nil>'}
