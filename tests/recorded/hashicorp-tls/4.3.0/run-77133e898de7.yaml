asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_self_signed_cert" "it" {
        private_key_pem = tls_private_key.k.private_key_pem
        validity_period_hours = 1
        allowed_uses = ["server_auth"]
        early_renewal_hours = 100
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
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEEOasnG81dvHPk+68kK5BFcwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyMjA2WhcNMjYxMjMxMDYyMjA2WjAAMCowBQYDK2VwAyEAL/w43h6G0nDOoo00\nKDcxhoL0fGo8Sl//sRl+PSx7ldSjJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EADcqxCF+IgEy1+SqVQa+qPbeT6T0IFUyoOA/8\nFJms38XhxMixhre0ZVKjbys4jcVG1U+7ltgfLS4DhzHhDky/DQ==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"89861508713937261968197001112828052567"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:22:06.035779415Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:22:06.035779415Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEEOasnG81dvHPk+68kK5BFcwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyMjA2WhcNMjYxMjMxMDYyMjA2WjAAMCowBQYDK2VwAyEAL/w43h6G0nDOoo00\nKDcxhoL0fGo8Sl//sRl+PSx7ldSjJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EADcqxCF+IgEy1+SqVQa+qPbeT6T0IFUyoOA/8\nFJms38XhxMixhre0ZVKjbys4jcVG1U+7ltgfLS4DhzHhDky/DQ==\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDwXZaYRo3YGywqjC9Ccj77MAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjIxMloXDTI2MTIzMTA2MjIxMlowADAqMAUGAytlcAMhAC/8ON4ehtJwzqKN\nNCg3MYaC9HxqPEpf/7EZfj0se5XUoyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAOhqedMz02w8vkuOe4Id26iv8FogNKxEXLFx\n1NJpndxWBghWSDu9drXVfvjs/NccvXi7ujsMHYNXCwlXyWDqZgc=\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"89861508713937261968197001112828052567"'
        after: '"319500657022180228145574654511462629115"'
      - path: [validity_end_time]
        before: '"2026-12-31T06:22:06.035779415Z"'
        after: '"2026-12-31T06:22:12.707017095Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T05:22:06.035779415Z"'
        after: '"2026-12-31T05:22:12.707017095Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDwXZaYRo3YGywqjC9Ccj77MAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjIxMloXDTI2MTIzMTA2MjIxMlowADAqMAUGAytlcAMhAC/8ON4ehtJwzqKN\nNCg3MYaC9HxqPEpf/7EZfj0se5XUoyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAOhqedMz02w8vkuOe4Id26iv8FogNKxEXLFx\n1NJpndxWBghWSDu9drXVfvjs/NccvXi7ujsMHYNXCwlXyWDqZgc=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"319500657022180228145574654511462629115"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:22:12.707017095Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:22:12.707017095Z"'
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
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQCZH1rnfr3vWwS2gAP2jdEPMAUGAytlcDAAMB4XDTI2MTIz\nMTA1Mjc1N1oXDTI2MTIzMTA2Mjc1N1owADAqMAUGAytlcAMhACaOUl7zQKvAJRsJ\nFE2CEJVL1YMaKzmrSEiK+yJvmBvdoyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAGObQhhRNblTFIiWwmWHVyGmnGvVS3VxGSsW\nRpMKxkr4/8CeHC+nnnK+eKfll2gqITp/+4ZFAAo3bSBRB1NMRAk=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"203534688315501306198146424672906760463"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:27:57.724543418Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:27:57.724543418Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQCZH1rnfr3vWwS2gAP2jdEPMAUGAytlcDAAMB4XDTI2MTIz\nMTA1Mjc1N1oXDTI2MTIzMTA2Mjc1N1owADAqMAUGAytlcAMhACaOUl7zQKvAJRsJ\nFE2CEJVL1YMaKzmrSEiK+yJvmBvdoyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAGObQhhRNblTFIiWwmWHVyGmnGvVS3VxGSsW\nRpMKxkr4/8CeHC+nnnK+eKfll2gqITp/+4ZFAAo3bSBRB1NMRAk=\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEB1Cdck5JNLTXufU6bvLyJIwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyODA0WhcNMjYxMjMxMDYyODA0WjAAMCowBQYDK2VwAyEAJo5SXvNAq8AlGwkU\nTYIQlUvVgxorOatISIr7Im+YG92jJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EAvR4F1BLPeREf5tZhNRY1Q9np9OelZt/d22JS\nftfoKR1IppkV/wGkNvrfaRWycMxdfQtwP3eLjF6Q1W25GdXvDw==\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"203534688315501306198146424672906760463"'
        after: '"38892692454895314035650742041933760658"'
      - path: [validity_end_time]
        before: '"2026-12-31T06:27:57.724543418Z"'
        after: '"2026-12-31T06:28:04.165826432Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T05:27:57.724543418Z"'
        after: '"2026-12-31T05:28:04.165826432Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEB1Cdck5JNLTXufU6bvLyJIwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyODA0WhcNMjYxMjMxMDYyODA0WjAAMCowBQYDK2VwAyEAJo5SXvNAq8AlGwkU\nTYIQlUvVgxorOatISIr7Im+YG92jJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EAvR4F1BLPeREf5tZhNRY1Q9np9OelZt/d22JS\nftfoKR1IppkV/wGkNvrfaRWycMxdfQtwP3eLjF6Q1W25GdXvDw==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"38892692454895314035650742041933760658"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:04.165826432Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:04.165826432Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
