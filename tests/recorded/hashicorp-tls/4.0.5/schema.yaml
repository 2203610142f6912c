data_source_schemas tls_private_key: null
data_source_schemas tls_self_signed_cert: null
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
resource_schemas tls_private_key:
  version: 1
  block:
    attributes:
      algorithm: {type: string, required: true}
      ecdsa_curve: {type: string, optional: true, computed: true}
      id: {type: string, computed: true}
      private_key_openssh: {type: string, computed: true, sensitive: true}
      private_key_pem: {type: string, computed: true, sensitive: true}
      private_key_pem_pkcs8: {type: string, computed: true, sensitive: true}
      public_key_fingerprint_md5: {type: string, computed: true}
      public_key_fingerprint_sha256: {type: string, computed: true}
      public_key_openssh: {type: string, computed: true}
      public_key_pem: {type: string, computed: true}
      rsa_bits: {type: number, optional: true, computed: true}
resource_schemas tls_self_signed_cert:
  version: 0
  block:
    attributes:
      allowed_uses:
        type: [list, string]
        required: true
      cert_pem: {type: string, computed: true}
      dns_names:
        type: [list, string]
        optional: true
      early_renewal_hours: {type: number, optional: true, computed: true}
      id: {type: string, computed: true}
      ip_addresses:
        type: [list, string]
        optional: true
      is_ca_certificate: {type: bool, optional: true, computed: true}
      key_algorithm: {type: string, computed: true}
      private_key_pem: {type: string, required: true, sensitive: true}
      ready_for_renewal: {type: bool, computed: true}
      set_authority_key_id: {type: bool, optional: true, computed: true}
      set_subject_key_id: {type: bool, optional: true, computed: true}
      uris:
        type: [list, string]
        optional: true
      validity_end_time: {type: string, computed: true}
      validity_period_hours: {type: number, required: true}
      validity_start_time: {type: string, computed: true}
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
sections: [provider, resource_schemas, data_source_schemas]
