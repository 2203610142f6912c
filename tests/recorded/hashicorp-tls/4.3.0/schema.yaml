data_source_schemas tls_public_key:
  version: 0
  block:
    attributes:
      algorithm: {type: string, computed: true}
      id: {type: string, computed: true}
      private_key_openssh: {type: string, optional: true, sensitive: true}
      private_key_pem: {type: string, optional: true, sensitive: true}
      public_key_fingerprint_md5: {type: string, computed: true}
      public_key_fingerprint_sha256: {type: string, computed: true}
      public_key_openssh: {type: string, computed: true}
      public_key_pem: {type: string, computed: true}
provider block:
  block_types:
    proxy:
      nesting_mode: list
      block:
        attributes:
          from_env: {type: bool, optional: true}
          password: {type: string, optional: true, sensitive: true}
          url: {type: string, optional: true}
          username: {type: string, optional: true}
resource_schemas tls_public_key: null
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas]
