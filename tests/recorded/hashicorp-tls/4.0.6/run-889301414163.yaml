asked:
  terraform: 1.9.8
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEAlQQ5QDgDYBciRQahUFscIDAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAzWhcNMjcwMTAxMDEwNDAzWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AAQvEgRGiRXl\nJOkgJ7pKnDT77pzNOQXqy3dPnGJeQZT4Ch0yC8TQwcE4+GvwgldMSeopmGrPrjS5\nT6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdAO7PETkg95ys0y/vXcgDz+7ixc0qp1sC4jOShOwCHQCkhylzYGdd+YrG\nawElZ6Lxfbcbvc/7/eMI8Jl5\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"198076901744671654532694169125186640928"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:03.151029141Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:03.151029141Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLjCB3KADAgECAhEAlQQ5QDgDYBciRQahUFscIDAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDAzWhcNMjcwMTAxMDEwNDAzWjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AAQvEgRGiRXl\nJOkgJ7pKnDT77pzNOQXqy3dPnGJeQZT4Ch0yC8TQwcE4+GvwgldMSeopmGrPrjS5\nT6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQQAwPgIdAO7PETkg95ys0y/vXcgDz+7ixc0qp1sC4jOShOwCHQCkhylzYGdd+YrG\nawElZ6Lxfbcbvc/7/eMI8Jl5\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBLTCB3KADAgECAhEAuqx93V3QIpju92kizFtOPDAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDA0WhcNMjcwMTAxMDEwNDA0WjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AAQvEgRGiRXl\nJOkgJ7pKnDT77pzNOQXqy3dPnGJeQZT4Ch0yC8TQwcE4+GvwgldMSeopmGrPrjS5\nT6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQAAwPQIcXcYeLQXQyF21fnWbY9fP6NB1DYW7+OPwUBM79AIdANF1EWvN0E+Ox20O\nRZawMs2ulFoFAApo2i7JjQo=\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"198076901744671654532694169125186640928"'
        after: '"248132035115320440688886758490379079228"'
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:03.151029141Z"'
        after: '"2027-01-01T01:04:04.169257003Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:03.151029141Z"'
        after: '"2026-12-31T13:04:04.169257003Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIBLTCB3KADAgECAhEAuqx93V3QIpju92kizFtOPDAKBggqhkjOPQQDAjARMQ8w\nDQYDVQQDEwZkZXYtY2EwHhcNMjYxMjMxMTMwNDA0WhcNMjcwMTAxMDEwNDA0WjAR\nMQ8wDQYDVQQDEwZkZXYtY2EwTjAQBgcqhkjOPQIBBgUrgQQAIQM6AAQvEgRGiRXl\nJOkgJ7pKnDT77pzNOQXqy3dPnGJeQZT4Ch0yC8TQwcE4+GvwgldMSeopmGrPrjS5\nT6MgMB4wDgYDVR0PAQH/BAQDAgIEMAwGA1UdEwEB/wQCMAAwCgYIKoZIzj0EAwID\nQAAwPQIcXcYeLQXQyF21fnWbY9fP6NB1DYW7+OPwUBM79AIdANF1EWvN0E+Ox20O\nRZawMs2ulFoFAApo2i7JjQo=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"248132035115320440688886758490379079228"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ECDSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-01T01:04:04.169257003Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:04.169257003Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
