data_source_schemas tls_public_key:
  version: 0
  block:
    attributes:
      algorithm: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      private_key_pem: {type: string, required: true, sensitive: true}
      public_key_fingerprint_md5: {type: string, computed: true}
      public_key_openssh: {type: string, computed: true}
      public_key_pem: {type: string, computed: true}
provider block: {}
resource_schemas tls_public_key: null
sections: [provider, resource_schemas, data_source_schemas]
