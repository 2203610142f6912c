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
resource_schemas tls_cert_request:
  version: 0
  block:
    attributes:
      cert_request_pem: {type: string, computed: true}
      dns_names:
        type: [list, string]
        optional: true
      id: {type: string, optional: true, computed: true}
      ip_addresses:
        type: [list, string]
        optional: true
      key_algorithm: {type: string, required: true}
      private_key_pem: {type: string, required: true, sensitive: true}
      uris:
        type: [list, string]
        optional: true
    block_types:
      subject:
        nesting_mode: list
        block:
          attributes:
            common_name: {type: string, optional: true}
            country: {type: string, optional: true}
            locality: {type: string, optional: true}
            organization: {type: string, optional: true}
            organizational_unit: {type: string, optional: true}
            postal_code: {type: string, optional: true}
            province: {type: string, optional: true}
            serial_number: {type: string, optional: true}
            street_address:
              type: [list, string]
              optional: true
        min_items: 1
resource_schemas tls_private_key:
  version: 0
  block:
    attributes:
      algorithm: {type: string, required: true}
      ecdsa_curve: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      private_key_pem: {type: string, computed: true, sensitive: true}
      public_key_fingerprint_md5: {type: string, computed: true}
      public_key_openssh: {type: string, computed: true}
      public_key_pem: {type: string, computed: true}
      rsa_bits: {type: number, optional: true}
resource_schemas tls_public_key: null
sections: [provider, resource_schemas, data_source_schemas]
