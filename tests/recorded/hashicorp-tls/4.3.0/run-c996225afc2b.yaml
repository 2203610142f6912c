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
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDJllDqGOQdQndrSYhI2Cu2MAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjgxMFoXDTI2MTIzMTA2MjgxMFowADAqMAUGAytlcAMhAOVB5B4J7UBgDJqG\nq7Ue5HbkOb4tmJTke85Y3XeIa3a3oyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAIJbt6qmj4CuhP2Z5VhCKbDxHSK+1VXqBpsp\n6PzvygBrKXqCW/NkVd8h5Kspu9BFHOdyBE5RHGjCiE/umSzbywY=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"267955312821410048566736287783596862390"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:10.196060661Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:10.196060661Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDJllDqGOQdQndrSYhI2Cu2MAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjgxMFoXDTI2MTIzMTA2MjgxMFowADAqMAUGAytlcAMhAOVB5B4J7UBgDJqG\nq7Ue5HbkOb4tmJTke85Y3XeIa3a3oyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAIJbt6qmj4CuhP2Z5VhCKbDxHSK+1VXqBpsp\n6PzvygBrKXqCW/NkVd8h5Kspu9BFHOdyBE5RHGjCiE/umSzbywY=\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDaZdZcrDjKQv/0n+BXkJefMAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjgxNloXDTI2MTIzMTA2MjgxNlowADAqMAUGAytlcAMhAOVB5B4J7UBgDJqG\nq7Ue5HbkOb4tmJTke85Y3XeIa3a3oyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAEtLoVLda49KszphnJJXUYKUe7Q8vkD3XFNG\nOQsCjDDPBUIicL4jLOgA8/PGxCXwMjdPpgiBYQ4c4QIkMB5OOgU=\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"267955312821410048566736287783596862390"'
        after: '"290300472841769887342429264335674054559"'
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:10.196060661Z"'
        after: '"2026-12-31T06:28:16.738599704Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:10.196060661Z"'
        after: '"2026-12-31T05:28:16.738599704Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDaZdZcrDjKQv/0n+BXkJefMAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjgxNloXDTI2MTIzMTA2MjgxNlowADAqMAUGAytlcAMhAOVB5B4J7UBgDJqG\nq7Ue5HbkOb4tmJTke85Y3XeIa3a3oyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAEtLoVLda49KszphnJJXUYKUe7Q8vkD3XFNG\nOQsCjDDPBUIicL4jLOgA8/PGxCXwMjdPpgiBYQ4c4QIkMB5OOgU=\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"290300472841769887342429264335674054559"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:16.738599704Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:16.738599704Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIHjMIGWoAMCAQICEQDaZdZcrDjKQv/0n+BXkJefMAUGAytlcDAAMB4XDTI2MTIz\nMTA1MjgxNloXDTI2MTIzMTA2MjgxNlowADAqMAUGAytlcAMhAOVB5B4J7UBgDJqG\nq7Ue5HbkOb4tmJTke85Y3XeIa3a3oyUwIzATBgNVHSUEDDAKBggrBgEFBQcDATAM\nBgNVHRMBAf8EAjAAMAUGAytlcANBAEtLoVLda49KszphnJJXUYKUe7Q8vkD3XFNG\nOQsCjDDPBUIicL4jLOgA8/PGxCXwMjdPpgiBYQ4c4QIkMB5OOgU=\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEEMwTY9iLZwfthqqq2ye9JAwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyODIyWhcNMjYxMjMxMDYyODIyWjAAMCowBQYDK2VwAyEA5UHkHgntQGAMmoar\ntR7kduQ5vi2YlOR7zljdd4hrdrejJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EArk4VlolFlsxIiwJOvW6S/r695q9Xf2fh3oUC\nV5yqGkrWOF3X4TIGIKCuIk2R6Nsx1nAwdNpck96P97bZcG6nCQ==\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"290300472841769887342429264335674054559"'
        after: '"89309079072350425827664313792795178128"'
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:16.738599704Z"'
        after: '"2026-12-31T06:28:22.231507493Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:16.738599704Z"'
        after: '"2026-12-31T05:28:22.231507493Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIHiMIGVoAMCAQICEEMwTY9iLZwfthqqq2ye9JAwBQYDK2VwMAAwHhcNMjYxMjMx\nMDUyODIyWhcNMjYxMjMxMDYyODIyWjAAMCowBQYDK2VwAyEA5UHkHgntQGAMmoar\ntR7kduQ5vi2YlOR7zljdd4hrdrejJTAjMBMGA1UdJQQMMAoGCCsGAQUFBwMBMAwG\nA1UdEwEB/wQCMAAwBQYDK2VwA0EArk4VlolFlsxIiwJOvW6S/r695q9Xf2fh3oUC\nV5yqGkrWOF3X4TIGIKCuIk2R6Nsx1nAwdNpck96P97bZcG6nCQ==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"89309079072350425827664313792795178128"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"ED25519"'
        after: (known after apply)
      - path: [max_path_length]
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2026-12-31T06:28:22.231507493Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T05:28:22.231507493Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
