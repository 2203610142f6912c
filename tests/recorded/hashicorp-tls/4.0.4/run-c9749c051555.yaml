asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "root" {
        # key_algorithm   = "RSA"   <- had to remove this for v4
        private_key_pem   = tls_private_key.root.private_key_pem
        is_ca_certificate = true

        subject {
          organization   = "Sample Org"
        }

        # 5 years
        validity_period_hours = 24 * 365 * 5

        allowed_uses = [
          "cert_signing",
          "crl_signing",
        ]
        key_algorithm = "RSA" # assumed: required
      }

      resource "tls_private_key" "root" { # assumed: an apply needs it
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
      resource "tls_self_signed_cert" "root" {
        # key_algorithm   = "RSA"   <- had to remove this for v4
        private_key_pem   = tls_private_key.root.private_key_pem
        is_ca_certificate = true

        subject {
          organization   = "Sample Org"
        }

        # 5 years
        validity_period_hours = 24 * 365 * 5

        allowed_uses = [
          "cert_signing",
          "crl_signing",
        ]
      }

      resource "tls_private_key" "root" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.root
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIC9jCCAd6gAwIBAgIQf+R3UTVGCk1QE5338C/vujANBgkqhkiG9w0BAQsFADAV\nMRMwEQYDVQQKEwpTYW1wbGUgT3JnMB4XDTI2MTIzMDA1MjczOVoXDTMxMTIyOTA1\nMjczOVowFTETMBEGA1UEChMKU2FtcGxlIE9yZzCCASIwDQYJKoZIhvcNAQEBBQAD\nggEPADCCAQoCggEBANmL0HBpQImr/zBdflq2yo0/FCzFDvARyLNId5Pdoav15hQY\nFX1gKJgMgw35Lh1JcxSN7LalayEccSkwCuqp5gW+UoawawdBscDAy0RFN/WHOz9A\nX4rKN4vXvBxeW+vlF5pZqlR+YnpJFc/2ZWYU6GrCee15fSLoApxmsTFJljZcptsS\nVkGvCFzyW2QPhnhUtaKdwHN2fLSkGsYQY572f1OZZDMZ6rWB3lCxWEsbJY+gdfY7\nwvLXofSn1+DIWtk/DUI7/AXY3wJpSAQSCNv7q73CIMPiUazyP76vkYtMLIZIczAJ\nS3IbdgGtg6VMLIaPJJeIT3zLFbFOcR0zlxiQiJsCAwEAAaNCMEAwDgYDVR0PAQH/\nBAQDAgEGMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFFyht7oGy0RFragpxZFm\nl2CNy/w5MA0GCSqGSIb3DQEBCwUAA4IBAQCsIKQReKWcgBCAwIQk4AkwxaJknnOc\nuAxpXFOOdTeb7Rt88dn6KISs3em1EVZXmVVSXCrErcbYrO79/BKGwOEgyTN0l37u\n4BNetTiWQXbM1Ilth+2NPjJmGeHRGamq4kehXlPVy+nW9HLCliFhGPvGsMsP0tSt\nPWaSgvk06lsOnP3CzYL95cWX2A0GXhJWXQ8zaW6XJCRrYpvnR8Y9yf4Kh8la4K48\nkYlXN79LzSFnyDglJ28mMMc65FLZ5MNVJ+iv1kyBj6YDUysdqxMBPxWcicpqNv8u\nSCeTk6c37QCqeXtXUFlC5VZUivvYbDLSK9yuf60fBj9LqG/IYY4fWoOn\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"169998219189141633740018808911163289530"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [private_key_pem]
        before: '"83250424cffe1d1e32ab94111242676742f30001"'
        after: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEA2YvQcGlAiav/MF1+WrbKjT8ULMUO8BHIs0h3k92hq/XmFBgV\nfWAomAyDDfkuHUlzFI3stqVrIRxxKTAK6qnmBb5ShrBrB0GxwMDLREU39Yc7P0Bf\niso3i9e8HF5b6+UXmlmqVH5iekkVz/ZlZhToasJ57Xl9IugCnGaxMUmWNlym2xJW\nQa8IXPJbZA+GeFS1op3Ac3Z8tKQaxhBjnvZ/U5lkMxnqtYHeULFYSxslj6B19jvC\n8teh9KfX4Mha2T8NQjv8BdjfAmlIBBII2/urvcIgw+JRrPI/vq+Ri0wshkhzMAlL\ncht2Aa2DpUwsho8kl4hPfMsVsU5xHTOXGJCImwIDAQABAoIBACZpnaB7tT2Z9TFh\nENKLvDA8lx9gnEafnUSq4xJk7AslHD8oEYNV21UdwHZTLWVWds+GT+ngQ45RK1oO\ndZ8B6O/Sr1fBBuT9IJnccQfZAQyFmFyOzVAAbNZwfXK05p48kXJbqsvIlTLqfMN/\nyl/ACVnwhP79mK71MKDVMSx2xeNLHXWryArOnof9n1w/HI8JPerFEW1pHPUe/7vG\ncBTGaAXT2MZQ2sH+46CLsdk5Hqb+4DokPqHM/uF2pfzpRw4DOPVMCTZZbnFN1IYa\nbXC66rf+ohfm7MJt/nrhhCuNWdi5YIn8rgk21DukVxAaHoxy9UGnbQ9zrbntOB8E\nWsftFEECgYEA9N3ZmN5o0Y79EjRRiQKSZNCe2W271c6gn3qJL+UCjGgBelqh/ja8\n50i76HzInqLKt3VWW0CF3GC31NlbShqtOUeLLZmdBBguu2dITSY/aJdDUmNhWViL\nQwlpBpFBONKrUZi8NjGLBnaL5k4WPA6uQsVurc/X/EpCxMWbxRJnsikCgYEA42/3\nCu+PRtoT6udkPnPFvuai3nj5g/v1vzGNfOyw2zMvLEDZl6jD9KeFLdxqPrcWiR8x\nfSd82eBFJpyMCZesIdanSE75SyXGrRbtOkS5+UknPm/g4ML0BOsTxVsrqYBlRDRX\nyivWqhGfYwQucpRWtlvc9MrBE519bOPWm69xZSMCgYA+3Qm1BjxQuG3eE5JvIzrk\nKO7vEQ3s+QwhhTrdEeUSmMzwVX5LHlBm7DRZnld+6noymSwfZzQ2fJoVSev23Vxl\nXSms/kfiOjcdI4nbTJtwxYyiBSOD5YhzIGJXLklZRjR3UUfYfeWcNij6akepCXfR\napBcjQR9H69+huDTukLm6QKBgEL9796gwas1ATjn/3cF0vFwLfkp2RUvWit/BRYP\nAekPIo3+bBln9JBT576idgkTFOg+7+zVfMkQbk35PqZ0rpcpCw0ZdgTUk7jYT/gh\n1kW/bnfNrIeH5SittZ0kRbAfybRVVqaOUyS1HCWmTagiWYhNdsAEGOsWMKOqWMRy\n4QvRAoGBAIPp/U/njcXwep495Gfo44WSidKjPQgmmX4pYVeKQQhsXmDxKOr9FEr5\nYfFmf773YHNIAuClAxTUGB3T5317NOU1AsMyuGMZSUg5IEDlIHA2lv9brX24jeh7\nmVUJlJtykenJhNR5cIvQDpVSyhUDZanhNYnxT6XYAvzTxUbWivje\n-----END RSA PRIVATE KEY-----\n"'
        sensitive: true
      - path: [set_authority_key_id]
        after: 'false'
      - path: [set_subject_key_id]
        after: 'false'
      - path: [subject, common_name]
        before: '""'
      - path: [subject, country]
        before: '""'
      - path: [subject, locality]
        before: '""'
      - path: [subject, organizational_unit]
        before: '""'
      - path: [subject, postal_code]
        before: '""'
      - path: [subject, province]
        before: '""'
      - path: [subject, serial_number]
        before: '""'
      - path: [validity_end_time]
        before: '"2031-12-29T05:27:39.192686926Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T05:27:39.192686926Z"'
        after: (known after apply)
      forced_by:
      - [subject, province]
      - [subject, locality]
      - [subject, serial_number]
      - [subject]
      - [subject, postal_code]
      - [subject, common_name]
      - [subject, organizational_unit]
      - [subject, country]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.root
      resource: tls_self_signed_cert
      action: replace
      differences:
      - path: [cert_pem]
        before: '"-----BEGIN CERTIFICATE-----\nMIIC9jCCAd6gAwIBAgIQE3JX9wyemWPevkBO2YD40DANBgkqhkiG9w0BAQsFADAV\nMRMwEQYDVQQKEwpTYW1wbGUgT3JnMB4XDTI2MTIzMDA1Mjc0MVoXDTMxMTIyOTA1\nMjc0MVowFTETMBEGA1UEChMKU2FtcGxlIE9yZzCCASIwDQYJKoZIhvcNAQEBBQAD\nggEPADCCAQoCggEBALsw/6OfZF/OmdaQ0UTItcwHI+nk2x3jPvks1arEMCbOrMu6\npGp2xJYHdBkHiH+K5iU1ldBt3Hq0wjSNjKhFLhMP3K9jFPWPiEvR8w6EN7I6c0Jf\ngyPpEDhKGhuaGbkKzbJhAy565Y8Xsdh0sqm8jlQitiXF+UGVq3ulYCkrJpMeGWTR\nUr1H+Jt7CLvgjx3hKO9nSHStLG+vRaB7nUcUzr4RwXYwTE7OWlpP1K71bSmXMgGk\n1xcBYfUyTC1xJSDuTuzvWTWqOe5EsmokHTb1QAmEUsQLCMo5XvJBWNgd3O/RlRyI\n6KH5+bliMrcvl7pPszRxGDfnWKsa4RvyMoWDOAcCAwEAAaNCMEAwDgYDVR0PAQH/\nBAQDAgEGMA8GA1UdEwEB/wQFMAMBAf8wHQYDVR0OBBYEFIapNI2HUlbEUk+K5aJK\nDhCMchJfMA0GCSqGSIb3DQEBCwUAA4IBAQBUzHRmeVM5GUSoIJNy2KV0OVEmn5sS\nC2Nvgio931J8KuoB5KJPnL9qu0Limxh0/dK/wj4lYCIeF4cAEAR9VHLl3O+NFC1R\nFANyREu4bTnZGw7JLFUTiti8bwzC94uRZvOnWXNfGDG2JewU5rUD+8Cmvv9uGVNa\nWhTSACleYAxr02pgCTUgA/5+RAmGX8njq1qZa7r2/VMrtb5g1Lya6/C21ZcrPkmh\n0e/PY9Sz5I9piOlZkk51MWIulHn+kYasw6IlZOg1KDBn4IPOlMHV85XRJ6KbQk0E\nnzXydoOLiZWacVFI2pe6ShNIJxMMLsutEses9ercqvXnevE2uCtdpy7S\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"25849037904683585415148211159735269584"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [private_key_pem]
        before: '"da179cb683f337150a6c9577df4d974dd476d71c"'
        after: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEpAIBAAKCAQEAuzD/o59kX86Z1pDRRMi1zAcj6eTbHeM++SzVqsQwJs6sy7qk\nanbElgd0GQeIf4rmJTWV0G3cerTCNI2MqEUuEw/cr2MU9Y+IS9HzDoQ3sjpzQl+D\nI+kQOEoaG5oZuQrNsmEDLnrljxex2HSyqbyOVCK2JcX5QZWre6VgKSsmkx4ZZNFS\nvUf4m3sIu+CPHeEo72dIdK0sb69FoHudRxTOvhHBdjBMTs5aWk/UrvVtKZcyAaTX\nFwFh9TJMLXElIO5O7O9ZNao57kSyaiQdNvVACYRSxAsIyjle8kFY2B3c79GVHIjo\nofn5uWIyty+Xuk+zNHEYN+dYqxrhG/IyhYM4BwIDAQABAoIBAQCaQL1YIv++p2xD\n0OBx0wdkUrn4gptBnMKG6LhF2Rdo00S3OV1FUgubKhc0jO2hVF9kaCzFLdLS1uN2\nFPLEswVNtfOAH6Dk3dtNx3uICdIvr1TNbBGP5P11tTKgbjMmNc3dYW4Svjku2jK2\nkSutDXEnydbZd7N3pRNDd7qvEhzeezVaPQfwT/0L0S77rcf3ZFJ7DM6t9MY1A7S7\nNuTjOWxYCB7jSKj/QqMssjeebsHy+rVc5FZdDAxZAqCjZGPOtaBF2b9AtX4udN8D\nZwpHJhY4vBxNauuGxchEAtQ2tsRteCr3nGhLXzSTtFN9Tt8eVh1XRKyyNoNv2omz\n2/pzCz3ZAoGBAN0t9ZyBP9l6M37swHDJ8IFuftQbOr9z/zHOgnI1awmJNRbJmedB\ngVWv0MDBpZJLOst55udAN+GzpO8CFPi5PiQgjTaHRFrIbXeSiMo08Mosx1R75/ii\nMgHjumZFX8jaBM3qMboTMS17FxoA/L92lpa8lLu/hRgVHlwEqJg5RRPzAoGBANip\nPWsJlyw4CVshybf6rcYkoccimXr0Lfi4ZEUngUfdsyk28KiBv4NvLxMDhydMOBQl\nS/lcRtx0ZF3ik8uTDOWlA9myiF4LwmTdGvB+eOnkN4U7HnmKGqk9NsOn5z4Y6ozE\ny46Ffuk2NPQjJKyLM3SG6AvVYMebXeR81yudzRSdAoGBALCapvfNOBdFfOLG1a35\ngIFIohpol5MRYt35H61ju9DEbtCALtQ5OLUbilqvBK54RTz9XAKgAz7De1mgVvB2\nsQiVuUul3E2EpeuI5JJYjT9RW+O4f/PGRpm9pTNOB3pPovBsJEKIWocPNtX7ndSf\nMwSvFS+IcBRXoIMm8RuC9wZDAoGAYdRJP0OdVwIWd2fSRZiTTpzLz7b3xmTrPRtF\na1RjM6gPddSw5eVwLFDP2K4HIN9xkuckXvwjoveLOjlMsuc7M5ZHHs1WdeCpbhHI\nUD9LKZE64JXJNOf/EdvqFn6CE6/8eIODxl7Q50zqrDISJTbVjRA9RtqaUIb+5mTY\nY4FlUKECgYAyEEtYlkaHwkkf1FHttavasxaI/kKiNXupvFwX4/55YxJoHGKgmNR6\nN7otwtvZZaXUKIP81q24l9aG+beaAI1yDxqYevBz0JL7AK0qmMNCXFyEOa9zS1JO\nrmMVLoXfVONmXvFf5uQrNvGiYEDYMvxZuFmyDEMOo34EULLyH6COJg==\n-----END RSA PRIVATE KEY-----\n"'
        sensitive: true
      - path: [set_authority_key_id]
        after: 'false'
      - path: [set_subject_key_id]
        after: 'false'
      - path: [subject, common_name]
        before: '""'
      - path: [subject, country]
        before: '""'
      - path: [subject, locality]
        before: '""'
      - path: [subject, organizational_unit]
        before: '""'
      - path: [subject, postal_code]
        before: '""'
      - path: [subject, province]
        before: '""'
      - path: [subject, serial_number]
        before: '""'
      - path: [validity_end_time]
        before: '"2031-12-29T05:27:41.973054533Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-30T05:27:41.973054533Z"'
        after: (known after apply)
      forced_by:
      - [subject, province]
      - [subject, locality]
      - [subject, serial_number]
      - [subject]
      - [subject, postal_code]
      - [subject, common_name]
      - [subject, organizational_unit]
      - [subject, country]
