asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "dev" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "dev" {
        private_key_pem       = tls_private_key.dev.private_key_pem
        validity_period_hours = 168
        early_renewal_hours   = 720
        allowed_uses          = ["cert_signing", "digital_signature"]

        subject {
          common_name = "internal.example.test"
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
    - address: tls_self_signed_cert.dev
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6jCCAdKgAwIBAgIQDIVye4X4G33FARJgxpVUsDANBgkqhkiG9w0BAQsFADAg\nMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRlc3QwHhcNMjYxMjMxMTMwNDQ2\nWhcNMjcwMTA3MTMwNDQ2WjAgMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRl\nc3QwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDzithx61APdc1PO2A/\nU0gQZHGQbQPUkqT++Crv9h+Wc+0phVpBp7Aco4Iy1lVgNiYlMG4lf7omVDVfBfuu\nNoLdMSYwusMQ+SC0DgsgHYOr5JjpEP4SN945jCFgjjz7REqoUemqoY3A//ZOLF+/\nV+AzmTrgk2jlAlNpKDjVHAGATMU3+ZOnxodQ0OnHSVCbRLtn4dKMJl5mXfKMRvUr\nCzOGyfG0qTx5rSUDzbF0F+YUQkHHE5AcHYMOAascA/R0rjnprPioGBAvW5GiIyTG\nPqdptbwn41gsQGXy0CYuygyhZhVhOg1A+qhvE7lzoICBm5akXMshYs7JjKAygEPx\nPSJPAgMBAAGjIDAeMA4GA1UdDwEB/wQEAwIChDAMBgNVHRMBAf8EAjAAMA0GCSqG\nSIb3DQEBCwUAA4IBAQCEEEOdnORYWJA6uaha7Gh+GUagzaE986mUta/OftYzhU0P\nhT/xbdP1gcFJnfAoTb1HkUC2lt1J5CLLrbk/hj0IqGaSxVjL3bS6S938EW0sM4Et\n1q1cgY/i29y5sZ3tFJLWuh+UWJKaWv+w4WFGOuZEWXkCl+Dx/I+MYalNqAQszs+c\nURtntOlkfzFcm13J+XdPFCeL7vJSZBLMHsE3TxZzFxIeA+qM37iS06XjbxAHTrGP\nPlnwYnCc4XfYTb1A09UpIo9VFxkT6f1jTt00pGsRD4BXVdJpUHw92mF7Sl9LaU0w\nPFpPseJhTaHReikgXmkQ3SsR53ryDXqS4iNij/ey\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"16643633412824377827819111304846988464"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:46.784477196Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:46.784477196Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.dev
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6jCCAdKgAwIBAgIQDIVye4X4G33FARJgxpVUsDANBgkqhkiG9w0BAQsFADAg\nMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRlc3QwHhcNMjYxMjMxMTMwNDQ2\nWhcNMjcwMTA3MTMwNDQ2WjAgMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRl\nc3QwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDzithx61APdc1PO2A/\nU0gQZHGQbQPUkqT++Crv9h+Wc+0phVpBp7Aco4Iy1lVgNiYlMG4lf7omVDVfBfuu\nNoLdMSYwusMQ+SC0DgsgHYOr5JjpEP4SN945jCFgjjz7REqoUemqoY3A//ZOLF+/\nV+AzmTrgk2jlAlNpKDjVHAGATMU3+ZOnxodQ0OnHSVCbRLtn4dKMJl5mXfKMRvUr\nCzOGyfG0qTx5rSUDzbF0F+YUQkHHE5AcHYMOAascA/R0rjnprPioGBAvW5GiIyTG\nPqdptbwn41gsQGXy0CYuygyhZhVhOg1A+qhvE7lzoICBm5akXMshYs7JjKAygEPx\nPSJPAgMBAAGjIDAeMA4GA1UdDwEB/wQEAwIChDAMBgNVHRMBAf8EAjAAMA0GCSqG\nSIb3DQEBCwUAA4IBAQCEEEOdnORYWJA6uaha7Gh+GUagzaE986mUta/OftYzhU0P\nhT/xbdP1gcFJnfAoTb1HkUC2lt1J5CLLrbk/hj0IqGaSxVjL3bS6S938EW0sM4Et\n1q1cgY/i29y5sZ3tFJLWuh+UWJKaWv+w4WFGOuZEWXkCl+Dx/I+MYalNqAQszs+c\nURtntOlkfzFcm13J+XdPFCeL7vJSZBLMHsE3TxZzFxIeA+qM37iS06XjbxAHTrGP\nPlnwYnCc4XfYTb1A09UpIo9VFxkT6f1jTt00pGsRD4BXVdJpUHw92mF7Sl9LaU0w\nPFpPseJhTaHReikgXmkQ3SsR53ryDXqS4iNij/ey\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIC6jCCAdKgAwIBAgIQCa5wYNDNG5vPa6REAoQX2zANBgkqhkiG9w0BAQsFADAg\nMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRlc3QwHhcNMjYxMjMxMTMwNDQ4\nWhcNMjcwMTA3MTMwNDQ4WjAgMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRl\nc3QwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDzithx61APdc1PO2A/\nU0gQZHGQbQPUkqT++Crv9h+Wc+0phVpBp7Aco4Iy1lVgNiYlMG4lf7omVDVfBfuu\nNoLdMSYwusMQ+SC0DgsgHYOr5JjpEP4SN945jCFgjjz7REqoUemqoY3A//ZOLF+/\nV+AzmTrgk2jlAlNpKDjVHAGATMU3+ZOnxodQ0OnHSVCbRLtn4dKMJl5mXfKMRvUr\nCzOGyfG0qTx5rSUDzbF0F+YUQkHHE5AcHYMOAascA/R0rjnprPioGBAvW5GiIyTG\nPqdptbwn41gsQGXy0CYuygyhZhVhOg1A+qhvE7lzoICBm5akXMshYs7JjKAygEPx\nPSJPAgMBAAGjIDAeMA4GA1UdDwEB/wQEAwIChDAMBgNVHRMBAf8EAjAAMA0GCSqG\nSIb3DQEBCwUAA4IBAQBsuReSb/33MIuclaTawH0Y8/fNWwvm6rjY90rm8Gr24ij3\nw78S5de/8X5JRfP8llDSthZr7DGTY5VxkpsZ4mKuIccVi8Y6q7pmuIZ0gW5f1EHq\n8yft0/qB76LZICGwLOrC0lq15wRo03eLk9oWf3a82zoK1KM9IM3Rczqo+74YkIl8\nHJ9r+So4PkDMXbQrBOUfxpPDHgHYFtMNksxwrgr3h3XxVAAQ6BvdLAdVv/dxjBSt\nHNXBffNqN20nWOQRwuPR2fxsJOKACV1NAkndqSyaNRt9WlZsJQOp7uhJih4+aJ3w\ngyYlXxvFEh/WFPk9Imr8dp2StNZZDTm1THwiXuUg\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"16643633412824377827819111304846988464"'
        after: '"12868790915849355433909823557507225563"'
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:46.784477196Z"'
        after: '"2027-01-07T13:04:48.568628416Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:46.784477196Z"'
        after: '"2026-12-31T13:04:48.568628416Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.dev
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6jCCAdKgAwIBAgIQCa5wYNDNG5vPa6REAoQX2zANBgkqhkiG9w0BAQsFADAg\nMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRlc3QwHhcNMjYxMjMxMTMwNDQ4\nWhcNMjcwMTA3MTMwNDQ4WjAgMR4wHAYDVQQDExVpbnRlcm5hbC5leGFtcGxlLnRl\nc3QwggEiMA0GCSqGSIb3DQEBAQUAA4IBDwAwggEKAoIBAQDzithx61APdc1PO2A/\nU0gQZHGQbQPUkqT++Crv9h+Wc+0phVpBp7Aco4Iy1lVgNiYlMG4lf7omVDVfBfuu\nNoLdMSYwusMQ+SC0DgsgHYOr5JjpEP4SN945jCFgjjz7REqoUemqoY3A//ZOLF+/\nV+AzmTrgk2jlAlNpKDjVHAGATMU3+ZOnxodQ0OnHSVCbRLtn4dKMJl5mXfKMRvUr\nCzOGyfG0qTx5rSUDzbF0F+YUQkHHE5AcHYMOAascA/R0rjnprPioGBAvW5GiIyTG\nPqdptbwn41gsQGXy0CYuygyhZhVhOg1A+qhvE7lzoICBm5akXMshYs7JjKAygEPx\nPSJPAgMBAAGjIDAeMA4GA1UdDwEB/wQEAwIChDAMBgNVHRMBAf8EAjAAMA0GCSqG\nSIb3DQEBCwUAA4IBAQBsuReSb/33MIuclaTawH0Y8/fNWwvm6rjY90rm8Gr24ij3\nw78S5de/8X5JRfP8llDSthZr7DGTY5VxkpsZ4mKuIccVi8Y6q7pmuIZ0gW5f1EHq\n8yft0/qB76LZICGwLOrC0lq15wRo03eLk9oWf3a82zoK1KM9IM3Rczqo+74YkIl8\nHJ9r+So4PkDMXbQrBOUfxpPDHgHYFtMNksxwrgr3h3XxVAAQ6BvdLAdVv/dxjBSt\nHNXBffNqN20nWOQRwuPR2fxsJOKACV1NAkndqSyaNRt9WlZsJQOp7uhJih4+aJ3w\ngyYlXxvFEh/WFPk9Imr8dp2StNZZDTm1THwiXuUg\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"12868790915849355433909823557507225563"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:48.568628416Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:48.568628416Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
