asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "web" {
        algorithm = "ED25519"
      }

      resource "tls_self_signed_cert" "web" {
        private_key_pem       = tls_private_key.web.private_key_pem
        validity_period_hours = 24
        early_renewal_hours   = 72
        allowed_uses          = ["server_auth"]

        subject {
          common_name = "web.example.com"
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
    - address: tls_self_signed_cert.web
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBFzCByqADAgECAhEAnn64dby0c0+euHlGYRwUgDAFBgMrZXAwGjEYMBYGA1UE\nAxMPd2ViLmV4YW1wbGUuY29tMB4XDTI2MTIzMDA1NTk0NFoXDTI2MTIzMTA1NTk0\nNFowGjEYMBYGA1UEAxMPd2ViLmV4YW1wbGUuY29tMCowBQYDK2VwAyEAnFDw25sD\npaeYDPeQLlT3y57kgoewnEs/6nXg6kQle0mjJTAjMBMGA1UdJQQMMAoGCCsGAQUF\nBwMBMAwGA1UdEwEB/wQCMAAwBQYDK2VwA0EA9DYtA/+mb9BiuuMSZG9umPX4ct9R\nx6T69yT58cYvpTV79EqUScnH84pm1VFhFVtNanrnKOyUraxyqw79yMWOCA==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"210675994029655515311100705401506370688"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T05:59:44.511631793Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T05:59:44.511631793Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.web
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBFzCByqADAgECAhEAnn64dby0c0+euHlGYRwUgDAFBgMrZXAwGjEYMBYGA1UE\nAxMPd2ViLmV4YW1wbGUuY29tMB4XDTI2MTIzMDA1NTk0NFoXDTI2MTIzMTA1NTk0\nNFowGjEYMBYGA1UEAxMPd2ViLmV4YW1wbGUuY29tMCowBQYDK2VwAyEAnFDw25sD\npaeYDPeQLlT3y57kgoewnEs/6nXg6kQle0mjJTAjMBMGA1UdJQQMMAoGCCsGAQUF\nBwMBMAwGA1UdEwEB/wQCMAAwBQYDK2VwA0EA9DYtA/+mb9BiuuMSZG9umPX4ct9R\nx6T69yT58cYvpTV79EqUScnH84pm1VFhFVtNanrnKOyUraxyqw79yMWOCA==\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIBFjCByaADAgECAhBTq5G1X0poXN0jfNaHPGymMAUGAytlcDAaMRgwFgYDVQQD\nEw93ZWIuZXhhbXBsZS5jb20wHhcNMjYxMjMwMDU1OTQ2WhcNMjYxMjMxMDU1OTQ2\nWjAaMRgwFgYDVQQDEw93ZWIuZXhhbXBsZS5jb20wKjAFBgMrZXADIQCcUPDbmwOl\np5gM95AuVPfLnuSCh7CcSz/qdeDqRCV7SaMlMCMwEwYDVR0lBAwwCgYIKwYBBQUH\nAwEwDAYDVR0TAQH/BAIwADAFBgMrZXADQQDTwI9j3OhD1R0JdeIUW5uU1Dq3KeXB\nQVPAAsa/1o10wOBGGuCcjEaVoOEXfunVHXmIPOKEg8WWNW67eM9QSxEA\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"210675994029655515311100705401506370688"'
        after: '"111216761732138446832379932138020826278"'
      - path: [validity_end_time]
        before: '"2026-12-31T05:59:44.511631793Z"'
        after: '"2026-12-31T05:59:46.21289144Z"'
      - path: [validity_start_time]
        before: '"2026-12-30T05:59:44.511631793Z"'
        after: '"2026-12-30T05:59:46.21289144Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.web
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIBFjCByaADAgECAhBTq5G1X0poXN0jfNaHPGymMAUGAytlcDAaMRgwFgYDVQQD\nEw93ZWIuZXhhbXBsZS5jb20wHhcNMjYxMjMwMDU1OTQ2WhcNMjYxMjMxMDU1OTQ2\nWjAaMRgwFgYDVQQDEw93ZWIuZXhhbXBsZS5jb20wKjAFBgMrZXADIQCcUPDbmwOl\np5gM95AuVPfLnuSCh7CcSz/qdeDqRCV7SaMlMCMwEwYDVR0lBAwwCgYIKwYBBQUH\nAwEwDAYDVR0TAQH/BAIwADAFBgMrZXADQQDTwI9j3OhD1R0JdeIUW5uU1Dq3KeXB\nQVPAAsa/1o10wOBGGuCcjEaVoOEXfunVHXmIPOKEg8WWNW67eM9QSxEA\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"111216761732138446832379932138020826278"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T05:59:46.21289144Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T05:59:46.21289144Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
