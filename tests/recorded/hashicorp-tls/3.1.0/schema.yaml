data_source_schemas: [tls_certificate, tls_public_key]
data_source_schemas tls_cert_request: null
data_source_schemas tls_certificate:
  version: 0
  block:
    attributes:
      certificates:
        type:
        - list
        - - object
          - {is_ca: bool, issuer: string, not_after: string, not_before: string, public_key_algorithm: string, serial_number: string, sha1_fingerprint: string, signature_algorithm: string, subject: string, version: number}
        computed: true
      id: {type: string, optional: true, computed: true}
      url: {type: string, required: true}
      verify_chain: {type: bool, optional: true}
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
resource_schemas: [tls_cert_request, tls_locally_signed_cert, tls_private_key, tls_self_signed_cert]
resource_schemas data.tls_certificate: null
resource_schemas data.tls_public_key: null
resource_schemas provider: null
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
    block_types: &id001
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
resource_schemas tls_locally_signed_cert:
  version: 0
  block:
    attributes:
      allowed_uses:
        type: [list, string]
        required: true
      ca_cert_pem: {type: string, required: true}
      ca_key_algorithm: {type: string, required: true}
      ca_private_key_pem: {type: string, required: true, sensitive: true}
      cert_pem: {type: string, computed: true}
      cert_request_pem: {type: string, required: true}
      early_renewal_hours: {type: number, optional: true}
      id: {type: string, optional: true, computed: true}
      is_ca_certificate: {type: bool, optional: true}
      ready_for_renewal: {type: bool, computed: true}
      set_subject_key_id: {type: bool, optional: true}
      validity_end_time: {type: string, computed: true}
      validity_period_hours: {type: number, required: true}
      validity_start_time: {type: string, computed: true}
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
      early_renewal_hours: {type: number, optional: true}
      id: {type: string, optional: true, computed: true}
      ip_addresses:
        type: [list, string]
        optional: true
      is_ca_certificate: {type: bool, optional: true}
      key_algorithm: {type: string, required: true}
      private_key_pem: {type: string, required: true, sensitive: true}
      ready_for_renewal: {type: bool, computed: true}
      set_subject_key_id: {type: bool, optional: true}
      uris:
        type: [list, string]
        optional: true
      validity_end_time: {type: string, computed: true}
      validity_period_hours: {type: number, required: true}
      validity_start_time: {type: string, computed: true}
    block_types: *id001
sections: [provider, resource_schemas, data_source_schemas]
