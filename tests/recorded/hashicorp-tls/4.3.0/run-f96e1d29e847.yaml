asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "ca" {
        private_key_pem = tls_private_key.k.private_key_pem
        validity_period_hours = 1
        early_renewal_hours = 100
        allowed_uses = ["cert_signing"]
        is_ca_certificate = true
        subject {
          common_name = "ca"
        }
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_cert_request" "r" {
        private_key_pem = tls_private_key.k.private_key_pem
        subject {}
      }
      resource "tls_locally_signed_cert" "it" {
        cert_request_pem = tls_cert_request.r.cert_request_pem
        ca_private_key_pem = tls_private_key.k.private_key_pem
        ca_cert_pem = tls_self_signed_cert.ca.cert_pem
        validity_period_hours = 12
        allowed_uses = ["server_auth"]
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request, tls_self_signed_cert, tls_locally_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert, tls_cert_request, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      action: replace
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAyYmmDTRmZ1f4HrXu1VxRSMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzExMDM0MTRaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAu4vfGM8ckZZkdeGGftSISGKN7N4p0NPVhKFePdXZf9+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRC\nJMpnOj069+deRuzMtmQHqiRzxzAFBgMrZXADQQDp+iyBx06zg5sGRKZZU0cYYR4c\nmXyiqlPVzTbQa8/HPS2Eyx/KLo6i+fwJDfTWRHDtaMFGnHwvZXETWzskacYB\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [ca_key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAyr+2nwn6sEKvOMfvuBD84MAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzEyMTM0MTRaMAAwKjAFBgMrZXAD\nIQC7i98YzxyRlmR14YZ+1IhIYo3s3inQ09WEoV491dl/36NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRCJMpnOj069+de\nRuzMtmQHqiRzxzAFBgMrZXADQQBqhupm/l7wL76dH/233J5q1v57x2tsWqk7QEig\n6GcA2N3DVXPBejKCZQFjPSoe6c7JNYs9V4QSYNC2h4eDdN8O\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"67374871961861822921393276242763202360"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:14.563138663Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:14.563138663Z"'
        after: (known after apply)
      forced_by:
      - [ca_cert_pem]
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAyYmmDTRmZ1f4HrXu1VxRSMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzExMDM0MTRaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAu4vfGM8ckZZkdeGGftSISGKN7N4p0NPVhKFePdXZf9+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRC\nJMpnOj069+deRuzMtmQHqiRzxzAFBgMrZXADQQDp+iyBx06zg5sGRKZZU0cYYR4c\nmXyiqlPVzTbQa8/HPS2Eyx/KLo6i+fwJDfTWRHDtaMFGnHwvZXETWzskacYB\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"66972384937141174918076173604256945234"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:14.503706941Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:14.503706941Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert, tls_cert_request, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAyYmmDTRmZ1f4HrXu1VxRSMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzExMDM0MTRaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAu4vfGM8ckZZkdeGGftSISGKN7N4p0NPVhKFePdXZf9+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRC\nJMpnOj069+deRuzMtmQHqiRzxzAFBgMrZXADQQDp+iyBx06zg5sGRKZZU0cYYR4c\nmXyiqlPVzTbQa8/HPS2Eyx/KLo6i+fwJDfTWRHDtaMFGnHwvZXETWzskacYB\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA9k9Ym+IVw6ShbDxLnghXjzAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDE5WhcNMjYxMjMxMTAzNDE5WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhALuL3xjPHJGWZHXhhn7UiEhijezeKdDT1YShXj3V2X/f\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nQiTKZzo9OvfnXkbszLZkB6okc8cwBQYDK2VwA0EAPBhNvm3+9CJiqhiWN3HVFSXf\nr/ZOnGu1Dwbm8d6mytkeI04tsWEJslK2Z08aXuzHBsAp6feJTAQOx5LvV02hCg==\n-----END CERTIFICATE-----\n"'
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAyr+2nwn6sEKvOMfvuBD84MAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzEyMTM0MTRaMAAwKjAFBgMrZXAD\nIQC7i98YzxyRlmR14YZ+1IhIYo3s3inQ09WEoV491dl/36NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRCJMpnOj069+de\nRuzMtmQHqiRzxzAFBgMrZXADQQBqhupm/l7wL76dH/233J5q1v57x2tsWqk7QEig\n6GcA2N3DVXPBejKCZQFjPSoe6c7JNYs9V4QSYNC2h4eDdN8O\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhBwLo73Vz1rviDKWHaR6FdeMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTlaFw0yNjEyMzEyMTM0MTlaMAAwKjAFBgMrZXAD\nIQC7i98YzxyRlmR14YZ+1IhIYo3s3inQ09WEoV491dl/36NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRCJMpnOj069+de\nRuzMtmQHqiRzxzAFBgMrZXADQQCfMFMtpkFSpLylYL6mv5gl62AZ96ttF3TPPl8w\nsuOlTpg2XlFj1NJP1qMyFzpV8YPigSXPevlSbCsBxXGF8a4D\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"67374871961861822921393276242763202360"'
        after: '"149115280881922488526541732333933320030"'
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:14.563138663Z"'
        after: '"2026-12-31T21:34:19.532381491Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:14.563138663Z"'
        after: '"2026-12-31T09:34:19.532381491Z"'
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAyYmmDTRmZ1f4HrXu1VxRSMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTRaFw0yNjEyMzExMDM0MTRaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAu4vfGM8ckZZkdeGGftSISGKN7N4p0NPVhKFePdXZf9+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRC\nJMpnOj069+deRuzMtmQHqiRzxzAFBgMrZXADQQDp+iyBx06zg5sGRKZZU0cYYR4c\nmXyiqlPVzTbQa8/HPS2Eyx/KLo6i+fwJDfTWRHDtaMFGnHwvZXETWzskacYB\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA9k9Ym+IVw6ShbDxLnghXjzAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDE5WhcNMjYxMjMxMTAzNDE5WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhALuL3xjPHJGWZHXhhn7UiEhijezeKdDT1YShXj3V2X/f\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nQiTKZzo9OvfnXkbszLZkB6okc8cwBQYDK2VwA0EAPBhNvm3+9CJiqhiWN3HVFSXf\nr/ZOnGu1Dwbm8d6mytkeI04tsWEJslK2Z08aXuzHBsAp6feJTAQOx5LvV02hCg==\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"66972384937141174918076173604256945234"'
        after: '"327402075617293790735157899043113817999"'
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:14.503706941Z"'
        after: '"2026-12-31T10:34:19.425493161Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:14.503706941Z"'
        after: '"2026-12-31T09:34:19.425493161Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert, tls_cert_request, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      action: replace
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA9k9Ym+IVw6ShbDxLnghXjzAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDE5WhcNMjYxMjMxMTAzNDE5WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhALuL3xjPHJGWZHXhhn7UiEhijezeKdDT1YShXj3V2X/f\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nQiTKZzo9OvfnXkbszLZkB6okc8cwBQYDK2VwA0EAPBhNvm3+9CJiqhiWN3HVFSXf\nr/ZOnGu1Dwbm8d6mytkeI04tsWEJslK2Z08aXuzHBsAp6feJTAQOx5LvV02hCg==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [ca_key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhBwLo73Vz1rviDKWHaR6FdeMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MTlaFw0yNjEyMzEyMTM0MTlaMAAwKjAFBgMrZXAD\nIQC7i98YzxyRlmR14YZ+1IhIYo3s3inQ09WEoV491dl/36NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBRCJMpnOj069+de\nRuzMtmQHqiRzxzAFBgMrZXADQQCfMFMtpkFSpLylYL6mv5gl62AZ96ttF3TPPl8w\nsuOlTpg2XlFj1NJP1qMyFzpV8YPigSXPevlSbCsBxXGF8a4D\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"149115280881922488526541732333933320030"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:19.532381491Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:19.532381491Z"'
        after: (known after apply)
      forced_by:
      - [ca_cert_pem]
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA9k9Ym+IVw6ShbDxLnghXjzAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDE5WhcNMjYxMjMxMTAzNDE5WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhALuL3xjPHJGWZHXhhn7UiEhijezeKdDT1YShXj3V2X/f\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nQiTKZzo9OvfnXkbszLZkB6okc8cwBQYDK2VwA0EAPBhNvm3+9CJiqhiWN3HVFSXf\nr/ZOnGu1Dwbm8d6mytkeI04tsWEJslK2Z08aXuzHBsAp6feJTAQOx5LvV02hCg==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"327402075617293790735157899043113817999"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:19.425493161Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:19.425493161Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request, tls_self_signed_cert, tls_locally_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request, tls_self_signed_cert, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      action: replace
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA/tJBrAVvNziBu2ubuIHSGjAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDI0WhcNMjYxMjMxMTAzNDI0WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhAMftWsLUdZomeDEpj4gtoslG3lk5KzFw6l/Fv7EeecOf\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nNN4jqkaB2ZVH4ZaXRR2BVSCz9s0wBQYDK2VwA0EANXnUae8cKazoZlhkRo0B2YzE\nzFzgIDRfvwJqk7CgSpQ+qo+TigwJhjHwBgYfHuTYJ+bIDAkp99hpYXpQBxiVBw==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [ca_key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAfVmhvjookSPc/yhS2kJnyMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjVaFw0yNjEyMzEyMTM0MjVaMAAwKjAFBgMrZXAD\nIQDH7VrC1HWaJngxKY+ILaLJRt5ZOSsxcOpfxb+xHnnDn6NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBQ03iOqRoHZlUfh\nlpdFHYFVILP2zTAFBgMrZXADQQDlzUi3K9yFVVWbhnQdWbh2xFn+qlljoe+o+AQ7\ne+GG2nqq/XCqkFVfVwygSgWW9vd5MMw30pjQ9I4pKcrBDNsH\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"41654723608205080602050160991071672818"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:25.06664171Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:25.06664171Z"'
        after: (known after apply)
      forced_by:
      - [ca_cert_pem]
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA/tJBrAVvNziBu2ubuIHSGjAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDI0WhcNMjYxMjMxMTAzNDI0WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhAMftWsLUdZomeDEpj4gtoslG3lk5KzFw6l/Fv7EeecOf\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nNN4jqkaB2ZVH4ZaXRR2BVSCz9s0wBQYDK2VwA0EANXnUae8cKazoZlhkRo0B2YzE\nzFzgIDRfvwJqk7CgSpQ+qo+TigwJhjHwBgYfHuTYJ+bIDAkp99hpYXpQBxiVBw==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"338715625255211011919208379109571940890"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:24.93626133Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:24.93626133Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert, tls_cert_request, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA/tJBrAVvNziBu2ubuIHSGjAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDI0WhcNMjYxMjMxMTAzNDI0WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhAMftWsLUdZomeDEpj4gtoslG3lk5KzFw6l/Fv7EeecOf\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nNN4jqkaB2ZVH4ZaXRR2BVSCz9s0wBQYDK2VwA0EANXnUae8cKazoZlhkRo0B2YzE\nzFzgIDRfvwJqk7CgSpQ+qo+TigwJhjHwBgYfHuTYJ+bIDAkp99hpYXpQBxiVBw==\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAj6SxwjbG35gNZlAD79KgwMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzExMDM0MjhaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAx+1awtR1miZ4MSmPiC2iyUbeWTkrMXDqX8W/sR55w5+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQ0\n3iOqRoHZlUfhlpdFHYFVILP2zTAFBgMrZXADQQD1TMQdn0qSJ2MpEUZkfcemYAJL\ndfRW+KeHIH/8nU4I2cQeaCf6A7XRk7v/A+FFnWjTT9kJkwAwMqvRhy9j1E4K\n-----END CERTIFICATE-----\n"'
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAfVmhvjookSPc/yhS2kJnyMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjVaFw0yNjEyMzEyMTM0MjVaMAAwKjAFBgMrZXAD\nIQDH7VrC1HWaJngxKY+ILaLJRt5ZOSsxcOpfxb+xHnnDn6NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBQ03iOqRoHZlUfh\nlpdFHYFVILP2zTAFBgMrZXADQQDlzUi3K9yFVVWbhnQdWbh2xFn+qlljoe+o+AQ7\ne+GG2nqq/XCqkFVfVwygSgWW9vd5MMw30pjQ9I4pKcrBDNsH\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAr4JEKwDe78bR3aJ3QNFQBMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzEyMTM0MjhaMAAwKjAFBgMrZXAD\nIQDH7VrC1HWaJngxKY+ILaLJRt5ZOSsxcOpfxb+xHnnDn6NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBQ03iOqRoHZlUfh\nlpdFHYFVILP2zTAFBgMrZXADQQDO8wplHeqLSSwMXkz3YRBdZ98Hw5RQGYrE4JmD\nX3PFXnClrNTF9TPRYPG1PL0K1UZTOv4XmXoW7+7Xz3oZj8EH\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"41654723608205080602050160991071672818"'
        after: '"58322820116225838905488036720167638017"'
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:25.06664171Z"'
        after: '"2026-12-31T21:34:28.7560882Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:25.06664171Z"'
        after: '"2026-12-31T09:34:28.7560882Z"'
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGjCBzaADAgECAhEA/tJBrAVvNziBu2ubuIHSGjAFBgMrZXAwDTELMAkGA1UE\nAxMCY2EwHhcNMjYxMjMxMDkzNDI0WhcNMjYxMjMxMTAzNDI0WjANMQswCQYDVQQD\nEwJjYTAqMAUGAytlcAMhAMftWsLUdZomeDEpj4gtoslG3lk5KzFw6l/Fv7EeecOf\no0IwQDAOBgNVHQ8BAf8EBAMCAgQwDwYDVR0TAQH/BAUwAwEB/zAdBgNVHQ4EFgQU\nNN4jqkaB2ZVH4ZaXRR2BVSCz9s0wBQYDK2VwA0EANXnUae8cKazoZlhkRo0B2YzE\nzFzgIDRfvwJqk7CgSpQ+qo+TigwJhjHwBgYfHuTYJ+bIDAkp99hpYXpQBxiVBw==\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAj6SxwjbG35gNZlAD79KgwMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzExMDM0MjhaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAx+1awtR1miZ4MSmPiC2iyUbeWTkrMXDqX8W/sR55w5+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQ0\n3iOqRoHZlUfhlpdFHYFVILP2zTAFBgMrZXADQQD1TMQdn0qSJ2MpEUZkfcemYAJL\ndfRW+KeHIH/8nU4I2cQeaCf6A7XRk7v/A+FFnWjTT9kJkwAwMqvRhy9j1E4K\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"338715625255211011919208379109571940890"'
        after: '"47733686363939667351125649849876523056"'
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:24.93626133Z"'
        after: '"2026-12-31T10:34:28.685144041Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:24.93626133Z"'
        after: '"2026-12-31T09:34:28.685144041Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert, tls_cert_request, tls_locally_signed_cert]
    changes:
    - address: tls_locally_signed_cert.it
      resource: tls_locally_signed_cert
      action: replace
      differences:
      - path: [ca_cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAj6SxwjbG35gNZlAD79KgwMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzExMDM0MjhaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAx+1awtR1miZ4MSmPiC2iyUbeWTkrMXDqX8W/sR55w5+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQ0\n3iOqRoHZlUfhlpdFHYFVILP2zTAFBgMrZXADQQD1TMQdn0qSJ2MpEUZkfcemYAJL\ndfRW+KeHIH/8nU4I2cQeaCf6A7XRk7v/A+FFnWjTT9kJkwAwMqvRhy9j1E4K\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [ca_key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBEDCBw6ADAgECAhAr4JEKwDe78bR3aJ3QNFQBMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzEyMTM0MjhaMAAwKjAFBgMrZXAD\nIQDH7VrC1HWaJngxKY+ILaLJRt5ZOSsxcOpfxb+xHnnDn6NGMEQwEwYDVR0lBAww\nCgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBQ03iOqRoHZlUfh\nlpdFHYFVILP2zTAFBgMrZXADQQDO8wplHeqLSSwMXkz3YRBdZ98Hw5RQGYrE4JmD\nX3PFXnClrNTF9TPRYPG1PL0K1UZTOv4XmXoW7+7Xz3oZj8EH\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"58322820116225838905488036720167638017"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T21:34:28.7560882Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:28.7560882Z"'
        after: (known after apply)
      forced_by:
      - [ca_cert_pem]
    - address: tls_self_signed_cert.ca
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBGTCBzKADAgECAhAj6SxwjbG35gNZlAD79KgwMAUGAytlcDANMQswCQYDVQQD\nEwJjYTAeFw0yNjEyMzEwOTM0MjhaFw0yNjEyMzExMDM0MjhaMA0xCzAJBgNVBAMT\nAmNhMCowBQYDK2VwAyEAx+1awtR1miZ4MSmPiC2iyUbeWTkrMXDqX8W/sR55w5+j\nQjBAMA4GA1UdDwEB/wQEAwICBDAPBgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBQ0\n3iOqRoHZlUfhlpdFHYFVILP2zTAFBgMrZXADQQD1TMQdn0qSJ2MpEUZkfcemYAJL\ndfRW+KeHIH/8nU4I2cQeaCf6A7XRk7v/A+FFnWjTT9kJkwAwMqvRhy9j1E4K\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"47733686363939667351125649849876523056"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T10:34:28.685144041Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T09:34:28.685144041Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
