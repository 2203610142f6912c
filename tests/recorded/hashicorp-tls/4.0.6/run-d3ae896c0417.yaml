asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "ca" {
        algorithm = "ECDSA"
      }

      resource "tls_self_signed_cert" "ca" {
        private_key_pem       = tls_private_key.ca.private_key_pem
        validity_period_hours = 12
        early_renewal_hours   = 24
        allowed_uses          = ["cert_signing"]

        subject {
          common_name = "dev-ca"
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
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
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEA2Oe0PBnx7gpFCWRa2YQEfTAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAxWhcNMjcwMTAxMDEwNDAxWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AASYO4Z8EFDN\n5dKorbMjRwRNuyBDKGFBuYxwqtowb9Iim5h30cNFmE1Ldx49aiDasuynXNB7qwXU\nh6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdALUrEcadM87IfQ1s8ZwRfsd5uG4neEJX8EHop10CHQDkZfqnQkbi+b5C\npwSuALwaALz3xgEgRoETqUSA\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"288316323259311382366675169457119429757"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:01.225499458Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:01.225499458Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEA2Oe0PBnx7gpFCWRa2YQEfTAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAxWhcNMjcwMTAxMDEwNDAxWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AASYO4Z8EFDN\n5dKorbMjRwRNuyBDKGFBuYxwqtowb9Iim5h30cNFmE1Ldx49aiDasuynXNB7qwXU\nh6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdALUrEcadM87IfQ1s8ZwRfsd5uG4neEJX8EHop10CHQDkZfqnQkbi+b5C\npwSuALwaALz3xgEgRoETqUSA\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEAifUZ/J+tqsQxK6syFlJ6PTAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAyWhcNMjcwMTAxMDEwNDAyWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AASYO4Z8EFDN\n5dKorbMjRwRNuyBDKGFBuYxwqtowb9Iim5h30cNFmE1Ldx49aiDasuynXNB7qwXU\nh6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdAKqOj5WovVcDMiYX09J+vICPY2MLPcA28WGMwN0CHQCgmw8LpYDcKPvp\n/N2gLMPZH8rOQ4QC6FHdQ+5y\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"288316323259311382366675169457119429757"'
        after: '"183376875228029619392979447938114812477"'
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:01.225499458Z"'
        after: '"2027-01-01T01:04:02.173795509Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:01.225499458Z"'
        after: '"2026-12-31T13:04:02.173795509Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEAifUZ/J+tqsQxK6syFlJ6PTAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAyWhcNMjcwMTAxMDEwNDAyWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AASYO4Z8EFDN\n5dKorbMjRwRNuyBDKGFBuYxwqtowb9Iim5h30cNFmE1Ldx49aiDasuynXNB7qwXU\nh6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdAKqOj5WovVcDMiYX09J+vICPY2MLPcA28WGMwN0CHQCgmw8LpYDcKPvp\n/N2gLMPZH8rOQ4QC6FHdQ+5y\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"183376875228029619392979447938114812477"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:02.173795509Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:02.173795509Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
