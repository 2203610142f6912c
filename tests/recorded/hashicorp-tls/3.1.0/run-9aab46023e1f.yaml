asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "it" {
        key_algorithm = "RSA"
        private_key_pem = tls_private_key.assumed_tls_cert_request_it_private_key_pem_other_1.private_key_pem # assumed: it must exist # assumed: any other value
        subject {
        common_name = "a"
        }
      }

      resource "tls_private_key" "assumed_tls_cert_request_it_private_key_pem_other_1" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.1.0" }
        }
      }
    step2: |
      resource "tls_cert_request" "it" {
        key_algorithm = "RSA"
        private_key_pem = tls_private_key.assumed_my_key.private_key_pem # assumed: it must exist
        subject {
        common_name = "a"
        }
      }

      resource "tls_private_key" "assumed_my_key" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    changes:
    - address: tls_cert_request.it
      resource: tls_cert_request
      action: replace
      differences:
      - path: [cert_request_pem]
        before: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICUTCCATkCAQAwDDEKMAgGA1UEAxMBYTCCASIwDQYJKoZIhvcNAQEBBQADggEP\nADCCAQoCggEBAKIyCWokrMNyu2Zl7sjDKNwlM+cSP9+suBsfxIwqQlt1eKJ4QuXr\njuAYpu1oFtLAnC2uNGdaUq2VFDFSCoAL0pYEU+Q0ADmrTtIKpcIVlv2cUV5zH4F+\nGQtMg+EVBtfsTnIdgxR3IE35trL5KmOenG/fKIPDoigajHXxdYr7NzqWBoXmnFks\nKJuqpprsa9emssrg3bqGBS0TsTA2dlxG2WA1yidGV2YQ9h87mCaKC9qTgbI0NzUw\nSYYhOOxyQVuVPBSnwe/4mV/b1eJzF/3TWIszCMuHvsUSyqSOcsO3pyTHi7nSU6iX\nKDjxKmxPG+xzJeTMyKL4asKZ5S8zBG3OprkCAwEAAaAAMA0GCSqGSIb3DQEBCwUA\nA4IBAQBrsLLrkm0/fDce31BodEBq01+UX6AoqboxPZ47JXlEFYjpRs5ADhZZqK+F\nSOQpmni/qXnBgXfxkjbn3v8EDAaxQqVnly2MPxz+kIVHOeYX/EPr2AR4p7gYsoIq\nCuUx6EwqPU83Z9JIr+CzDDn+Lupjazw0Hol0j1UlHzeB2HPAU4ESJsyC+CWkkqkf\nEn7Q2NfIHOeF4jZP1KkyV7++LlfJ74cocERKoY+GkbVHC39vFpwSCaceVfAB9Bw1\nfp3HiZwRd1NY4X/RgbwXk5KT57R+Oo7ahvHXGGgKOOH25SblGYpilIxauAqei1vo\njX5z+4PxS9f/9o6/6Klupcjx/Ye0\n-----END CERTIFICATE REQUEST-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"382434ea58bdea2844aa4da33a159a2630d28c23"'
        after: (known after apply)
      - path: [private_key_pem]
        before: '"abc4965e950e1337689f34bc6491beb1fc505511"'
        after: (known after apply)
        sensitive: true
      - path: [subject, country]
        before: '""'
      - path: [subject, locality]
        before: '""'
      - path: [subject, organization]
        before: '""'
      - path: [subject, organizational_unit]
        before: '""'
      - path: [subject, postal_code]
        before: '""'
      - path: [subject, province]
        before: '""'
      - path: [subject, serial_number]
        before: '""'
      - path: [subject, street_address]
        before: '[]'
      forced_by:
      - [private_key_pem]
    - {address: tls_private_key.assumed_my_key, resource: tls_private_key, action: create}
    - {address: tls_private_key.assumed_tls_cert_request_it_private_key_pem_other_1, resource: tls_private_key, action: delete}
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    changes:
    - address: tls_cert_request.it
      resource: tls_cert_request
      differences:
      - path: [cert_request_pem]
        before: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICUTCCATkCAQAwDDEKMAgGA1UEAxMBYTCCASIwDQYJKoZIhvcNAQEBBQADggEP\nADCCAQoCggEBAKIyCWokrMNyu2Zl7sjDKNwlM+cSP9+suBsfxIwqQlt1eKJ4QuXr\njuAYpu1oFtLAnC2uNGdaUq2VFDFSCoAL0pYEU+Q0ADmrTtIKpcIVlv2cUV5zH4F+\nGQtMg+EVBtfsTnIdgxR3IE35trL5KmOenG/fKIPDoigajHXxdYr7NzqWBoXmnFks\nKJuqpprsa9emssrg3bqGBS0TsTA2dlxG2WA1yidGV2YQ9h87mCaKC9qTgbI0NzUw\nSYYhOOxyQVuVPBSnwe/4mV/b1eJzF/3TWIszCMuHvsUSyqSOcsO3pyTHi7nSU6iX\nKDjxKmxPG+xzJeTMyKL4asKZ5S8zBG3OprkCAwEAAaAAMA0GCSqGSIb3DQEBCwUA\nA4IBAQBrsLLrkm0/fDce31BodEBq01+UX6AoqboxPZ47JXlEFYjpRs5ADhZZqK+F\nSOQpmni/qXnBgXfxkjbn3v8EDAaxQqVnly2MPxz+kIVHOeYX/EPr2AR4p7gYsoIq\nCuUx6EwqPU83Z9JIr+CzDDn+Lupjazw0Hol0j1UlHzeB2HPAU4ESJsyC+CWkkqkf\nEn7Q2NfIHOeF4jZP1KkyV7++LlfJ74cocERKoY+GkbVHC39vFpwSCaceVfAB9Bw1\nfp3HiZwRd1NY4X/RgbwXk5KT57R+Oo7ahvHXGGgKOOH25SblGYpilIxauAqei1vo\njX5z+4PxS9f/9o6/6Klupcjx/Ye0\n-----END CERTIFICATE REQUEST-----\n"'
        after: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICUTCCATkCAQAwDDEKMAgGA1UEAxMBYTCCASIwDQYJKoZIhvcNAQEBBQADggEP\nADCCAQoCggEBAL6u8BGFQcTwj/N8YGF+Y+3FQv8oHGqAOhog199lBvY+PfL4BEIW\ndHdJUGl1zb2n9vsdLBs3grahmJH7IB/eNDNnQ6Oc4XBT7yZyFypgIKZncgheUuSg\nyqKeWSZEUa/nhAecRolVqtmtwRuYzFgx7jLh/JMIU2GpjNQZE+J3ZFEh5/ZvQjiw\ndq0Lp4XhQJLSnD/R0QHDLmL7yEP/GkwzUQNGWXfYrbIdpytmWIfLcT0pMa4+HKva\nmKE5G1pUseVMMy2d6dGsBQND9bFLpEvmeCIbq7z5q5/jBjVphL+B0x/9JmpiTneK\n5FrmwioVHFEcqMP3Yw/WtFFoYg7PVqlXEKECAwEAAaAAMA0GCSqGSIb3DQEBCwUA\nA4IBAQBKWhTeNX+sgaav50Nc2t0d2nas6uzjgvx1dviREGBbbX7t+2DEX0v6ylgV\nuplofWpMvcKSZgTYTsslaObxTzEuEOffgqcP4tJYAYsehn54xpaIgB80mOKiHUHt\nRQaQaBO7B+i8SyKCsRc/vZgKRY2RMyWR5V0c21DTmKF1PX2tOBybpweppk3SzUi4\n9vnoG1fpBfpN8pUdN93EcUd0yQfpBGOrrxyjdBQlFl8fI3rg7/UA06TGc48h1mP4\n8gu3GsmDjuNu0Yov+7RczXwYAVxfjhsrzAWPmPd3E1fqxDlRNCOc4sG6B7wEFPQf\nJdwUPHqt+tMp8zN7YhTsdSQMZu/F\n-----END CERTIFICATE REQUEST-----\n"'
      - path: [id]
        before: '"382434ea58bdea2844aa4da33a159a2630d28c23"'
        after: '"7f473ce864f09427bd6e97a46f6eba00630cc0fd"'
      - path: [private_key_pem]
        before: '"abc4965e950e1337689f34bc6491beb1fc505511"'
        after: '"f851b9c702f73f62a4b5738612e7661ca5bbd156"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
