asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm   = "ECDSA"
        ecdsa_curve = "P256"
      }

      resource "tls_self_signed_cert" "c" {
        private_key_pem       = tls_private_key.k.private_key_pem
        allowed_uses          = ["server_auth"]
        validity_period_hours = 24
        early_renewal_hours   = 48

        subject {
          common_name = "mq.example.test"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.c
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBVzCB/qADAgECAhEAm5rSAOLc4tPKE6NJ6TEJpjAKBggqhkjOPQQDAjAaMRgw\nFgYDVQQDEw9tcS5leGFtcGxlLnRlc3QwHhcNMjYxMjMwMDYwMDQyWhcNMjYxMjMx\nMDYwMDQyWjAaMRgwFgYDVQQDEw9tcS5leGFtcGxlLnRlc3QwWTATBgcqhkjOPQIB\nBggqhkjOPQMBBwNCAAQVnKutX11hjUDkCDALNCaDCQMDUL51gxw4yrLXIT8zBLbz\nQeLDjvh3KS21q8OZl14MoS6/qb2zPyg4q9vTRNnvoyUwIzATBgNVHSUEDDAKBggr\nBgEFBQcDATAMBgNVHRMBAf8EAjAAMAoGCCqGSM49BAMCA0gAMEUCIEefbmbugaW4\nAPXLap+Q+TnTh4tnHiyXn/D8VMis1fISAiEA8Lcm8PvCu798XwP7jk7Z5etAKuUP\n35RjUWWCG0h4aHQ=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"206834212439103737667261313301752121766"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:00:42.158330566Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T06:00:42.158330566Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.c
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBVjCB/qADAgECAhEAncDpQSrbArv12nUMb3PQnjAKBggqhkjOPQQDAjAaMRgw\nFgYDVQQDEw9tcS5leGFtcGxlLnRlc3QwHhcNMjYxMjMwMDYwMDQzWhcNMjYxMjMx\nMDYwMDQzWjAaMRgwFgYDVQQDEw9tcS5leGFtcGxlLnRlc3QwWTATBgcqhkjOPQIB\nBggqhkjOPQMBBwNCAATEpE73VqoREAzYeziukzl/9W53vDHiZk/VyY5aFSurf2nw\nR2Wv9gyHocdJut9x90WBqeAbjH3mWwZHFGviaQavoyUwIzATBgNVHSUEDDAKBggr\nBgEFBQcDATAMBgNVHRMBAf8EAjAAMAoGCCqGSM49BAMCA0cAMEQCIHhzE1NGQWu8\ne7A8m9fG3S1eGadHlTy6N00HF8miK2BnAiB0VTs9fyGxm/xQvREJ89CSRvAQp9KO\n2zzrX4K0+qaqgA==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"209690447299601831295948092028293992606"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:00:43.624816401Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T06:00:43.624816401Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
