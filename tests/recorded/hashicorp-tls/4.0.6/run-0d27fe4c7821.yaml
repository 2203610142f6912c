asked:
  terraform: 1.7.5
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6zCCAdOgAwIBAgIRANzH8DqBB87DlCu58iY8i1AwDQYJKoZIhvcNAQELBQAw\nIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50ZXN0MB4XDTI2MTIzMTEzMDQ1\nMFoXDTI3MDEwNzEzMDQ1MFowIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50\nZXN0MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAs7ntJbtV7aCmQnBz\nJ/dtqtaAfbQHGqabfVa0bKngi8aDs2vIat39cERF4S4hPyGCddrowE6IwzBQa0R5\nr5mMTGaSjj7hJVUq9NN4The9uZu0PTbSl1XeI0yA7okWjdvxv1pJ8SIMC0EXgwRT\nEsDYY51L5KawxBNgOCKXFyLaxetycFxY0C/fkHP13BEOVh8rpdSb83Ok3Cd2lfT6\nDIddoTdN1/2Yp2o3UPj2mFYuw1ViM89PySDNABOKrIF46Z3zPg/7xDyFxAXP0/4N\n8GJYJq8oikoBsxX0BcBdR/GF2B+RMoR89ZO03zyCBO/INZulGWjWHtTExVo9EvNH\nDOZVKwIDAQABoyAwHjAOBgNVHQ8BAf8EBAMCAoQwDAYDVR0TAQH/BAIwADANBgkq\nhkiG9w0BAQsFAAOCAQEAm9dozfjJ3Am15fJMtUlXuxzLcZFfJHr7StjMxGtKdJ8i\nwTAyouYNk/mtVQCRwX8aGG9O1LvpBM3ciZrd5Ti5asnPER1n2qVmwqfw6m4V+C1/\n2FJ1jKBVMx7IZT0vOdse6ECKh7OIOcGoMj2LND74aM+2/YfP3xwN24wOo14NhEYm\nsAl+NskyWnmelayay1/85sYSjRJRPqxEbnd1gX06xSY0+d6y2lwoC4P2Dtc1Mktm\nXxo/NTCp0wTjrpfCqIeFMrmtymmmDUafbzLC1j7AVb1z08W/U4B3A8DzIW/hyWFR\nEV6Ab5tm8E69TJEGKqjGQmj7NiV1OlbIAww0JCob+w==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"293468298561001230128126663378331274064"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:50.204076998Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:50.204076998Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6zCCAdOgAwIBAgIRANzH8DqBB87DlCu58iY8i1AwDQYJKoZIhvcNAQELBQAw\nIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50ZXN0MB4XDTI2MTIzMTEzMDQ1\nMFoXDTI3MDEwNzEzMDQ1MFowIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50\nZXN0MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAs7ntJbtV7aCmQnBz\nJ/dtqtaAfbQHGqabfVa0bKngi8aDs2vIat39cERF4S4hPyGCddrowE6IwzBQa0R5\nr5mMTGaSjj7hJVUq9NN4The9uZu0PTbSl1XeI0yA7okWjdvxv1pJ8SIMC0EXgwRT\nEsDYY51L5KawxBNgOCKXFyLaxetycFxY0C/fkHP13BEOVh8rpdSb83Ok3Cd2lfT6\nDIddoTdN1/2Yp2o3UPj2mFYuw1ViM89PySDNABOKrIF46Z3zPg/7xDyFxAXP0/4N\n8GJYJq8oikoBsxX0BcBdR/GF2B+RMoR89ZO03zyCBO/INZulGWjWHtTExVo9EvNH\nDOZVKwIDAQABoyAwHjAOBgNVHQ8BAf8EBAMCAoQwDAYDVR0TAQH/BAIwADANBgkq\nhkiG9w0BAQsFAAOCAQEAm9dozfjJ3Am15fJMtUlXuxzLcZFfJHr7StjMxGtKdJ8i\nwTAyouYNk/mtVQCRwX8aGG9O1LvpBM3ciZrd5Ti5asnPER1n2qVmwqfw6m4V+C1/\n2FJ1jKBVMx7IZT0vOdse6ECKh7OIOcGoMj2LND74aM+2/YfP3xwN24wOo14NhEYm\nsAl+NskyWnmelayay1/85sYSjRJRPqxEbnd1gX06xSY0+d6y2lwoC4P2Dtc1Mktm\nXxo/NTCp0wTjrpfCqIeFMrmtymmmDUafbzLC1j7AVb1z08W/U4B3A8DzIW/hyWFR\nEV6Ab5tm8E69TJEGKqjGQmj7NiV1OlbIAww0JCob+w==\n-----END CERTIFICATE-----\n"'
        after: '"-----BEGIN CERTIFICATE-----\nMIIC6zCCAdOgAwIBAgIRAIp5YO9Nk1sSIsJxxB4VJm0wDQYJKoZIhvcNAQELBQAw\nIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50ZXN0MB4XDTI2MTIzMTEzMDQ1\nMVoXDTI3MDEwNzEzMDQ1MVowIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50\nZXN0MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAs7ntJbtV7aCmQnBz\nJ/dtqtaAfbQHGqabfVa0bKngi8aDs2vIat39cERF4S4hPyGCddrowE6IwzBQa0R5\nr5mMTGaSjj7hJVUq9NN4The9uZu0PTbSl1XeI0yA7okWjdvxv1pJ8SIMC0EXgwRT\nEsDYY51L5KawxBNgOCKXFyLaxetycFxY0C/fkHP13BEOVh8rpdSb83Ok3Cd2lfT6\nDIddoTdN1/2Yp2o3UPj2mFYuw1ViM89PySDNABOKrIF46Z3zPg/7xDyFxAXP0/4N\n8GJYJq8oikoBsxX0BcBdR/GF2B+RMoR89ZO03zyCBO/INZulGWjWHtTExVo9EvNH\nDOZVKwIDAQABoyAwHjAOBgNVHQ8BAf8EBAMCAoQwDAYDVR0TAQH/BAIwADANBgkq\nhkiG9w0BAQsFAAOCAQEAgeiWeuyFHv9B9BrZIdFCPk/nHFKcg7Kpmm2acziE9ZG7\nXWOm5vwjxXUPKabljy/RsQiwGfwoAm/DWql+cdPOX9luNb29mn/Xsa8JBYlZbXQN\nhj796Q9ekYfaPjOPbcn/xWg4LThH5HDyg2pTGkkzkJr5+ROfKDy67BzNAmSRXrci\nzeX5M49PQ6EJqmONBEX2UcD/oS/hBAPF9NuLTbHsHJ8F28RG5KKmp5kyDKxbm7b8\nRUtTPe0AfJsE1l52e3TZPcksQAjilQvekjWGQEno3iBlQGoQ+yijMEqLiM3FD1Dz\nPsRm5qk1asJvOp0x9pcEmLfOVWZfCt+5Rjx6a7IyVA==\n-----END CERTIFICATE-----\n"'
      - path: [id]
        before: '"293468298561001230128126663378331274064"'
        after: '"184063697409062383994937892842530743917"'
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:50.204076998Z"'
        after: '"2027-01-07T13:04:51.907470917Z"'
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:50.204076998Z"'
        after: '"2026-12-31T13:04:51.907470917Z"'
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
        before: '"-----BEGIN CERTIFICATE-----\nMIIC6zCCAdOgAwIBAgIRAIp5YO9Nk1sSIsJxxB4VJm0wDQYJKoZIhvcNAQELBQAw\nIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50ZXN0MB4XDTI2MTIzMTEzMDQ1\nMVoXDTI3MDEwNzEzMDQ1MVowIDEeMBwGA1UEAxMVaW50ZXJuYWwuZXhhbXBsZS50\nZXN0MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAs7ntJbtV7aCmQnBz\nJ/dtqtaAfbQHGqabfVa0bKngi8aDs2vIat39cERF4S4hPyGCddrowE6IwzBQa0R5\nr5mMTGaSjj7hJVUq9NN4The9uZu0PTbSl1XeI0yA7okWjdvxv1pJ8SIMC0EXgwRT\nEsDYY51L5KawxBNgOCKXFyLaxetycFxY0C/fkHP13BEOVh8rpdSb83Ok3Cd2lfT6\nDIddoTdN1/2Yp2o3UPj2mFYuw1ViM89PySDNABOKrIF46Z3zPg/7xDyFxAXP0/4N\n8GJYJq8oikoBsxX0BcBdR/GF2B+RMoR89ZO03zyCBO/INZulGWjWHtTExVo9EvNH\nDOZVKwIDAQABoyAwHjAOBgNVHQ8BAf8EBAMCAoQwDAYDVR0TAQH/BAIwADANBgkq\nhkiG9w0BAQsFAAOCAQEAgeiWeuyFHv9B9BrZIdFCPk/nHFKcg7Kpmm2acziE9ZG7\nXWOm5vwjxXUPKabljy/RsQiwGfwoAm/DWql+cdPOX9luNb29mn/Xsa8JBYlZbXQN\nhj796Q9ekYfaPjOPbcn/xWg4LThH5HDyg2pTGkkzkJr5+ROfKDy67BzNAmSRXrci\nzeX5M49PQ6EJqmONBEX2UcD/oS/hBAPF9NuLTbHsHJ8F28RG5KKmp5kyDKxbm7b8\nRUtTPe0AfJsE1l52e3TZPcksQAjilQvekjWGQEno3iBlQGoQ+yijMEqLiM3FD1Dz\nPsRm5qk1asJvOp0x9pcEmLfOVWZfCt+5Rjx6a7IyVA==\n-----END CERTIFICATE-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"184063697409062383994937892842530743917"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [validity_end_time]
        before: '"2027-01-07T13:04:51.907470917Z"'
        after: (known after apply)
      - path: [validity_start_time]
        before: '"2026-12-31T13:04:51.907470917Z"'
        after: (known after apply)
      forced_by:
      - [ready_for_renewal]
