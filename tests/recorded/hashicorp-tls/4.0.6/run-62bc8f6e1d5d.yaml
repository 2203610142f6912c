asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "api" {
        private_key_pem = tls_private_key.assumed_xxxxxxxx.private_key_pem # assumed: it must exist

        subject {
          common_name = "api.example.com"
        }
        key_algorithm = "RSA" # assumed: required
      }

      resource "tls_private_key" "assumed_xxxxxxxx" { # assumed: an apply needs it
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
      resource "tls_cert_request" "api" {
        private_key_pem = tls_private_key.assumed_xxxxxxxx.private_key_pem # assumed: it must exist

        subject {
          common_name = "api.example.com"
        }
      }

      resource "tls_private_key" "assumed_xxxxxxxx" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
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
    - address: tls_cert_request.api
      resource: tls_cert_request
      action: replace
      differences:
      - path: [cert_request_pem]
        before: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICXzCCAUcCAQAwGjEYMBYGA1UEAxMPYXBpLmV4YW1wbGUuY29tMIIBIjANBgkq\nhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAq2flufGgPF4SnYFLqzwwm6VHNGstCrzs\nCyALNl5ztSAJyz3QypXdDFVgIS59EPHBJAWEabF+CpnuXP076t929MW3sxpVg8wm\nMDNs353vFSZ4IWqKlw2CTbnx6CPOF6G4XtPhdtQyycMs6Khz4r+vuPCN5bQUxW3y\nGzg3PE1TBN5tO46CG8ubAHofvxJIKI4GgV4DW3AFjUWkwq4yoJigjHHF93YhzwOi\nPtrvR/fHEL3MRWO0kBwAbzhewVXqjcyLlDc1si0Ngpj2gtQSWtFkama/ATzsquaN\nD0Cf4xtRF0hX/EEt/zg06Pixvsf93aQVVoqjiNcv7eSMX1OT4hfNhwIDAQABoAAw\nDQYJKoZIhvcNAQELBQADggEBAAl8+LkFti3B3MBAqhNHDyT1P8fZmY+eg+W3Y7Sg\nruRCB3Oy/cfRcgUhlrq8riQmFEBzz9EOpR4g2XmpmyqDDasHQB5EMAV9/0YNF6RY\nxcpdyYR+4XA7raWl6RQfgeYr77U6NGyMLDtVEKCj6KiYWqcVlnseegwbRGJ81H7f\nAs2LWltosu/noKrBjXO8MzDQSxOc6U1NIlKtoksu4tChpaUHoGk9mN/IoDm6hyE5\n1+bC04UzOFKG7LAV00dvW23YlRxDEwj3oSt2TXmexHxvKCcOUr7Fbz08kcaPUqlK\nCjyDb5qZILz4xH+VcuP5XQQrKUcnV4z3CnwcZdgDHTh6Ay0=\n-----END CERTIFICATE REQUEST-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"4f2c5dc6f700df06a0dd93a30d425ee8812cc32a"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [private_key_pem]
        before: '"acebef65922b33003597b9d29db1eb6a6b931838"'
        after: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEAq2flufGgPF4SnYFLqzwwm6VHNGstCrzsCyALNl5ztSAJyz3Q\nypXdDFVgIS59EPHBJAWEabF+CpnuXP076t929MW3sxpVg8wmMDNs353vFSZ4IWqK\nlw2CTbnx6CPOF6G4XtPhdtQyycMs6Khz4r+vuPCN5bQUxW3yGzg3PE1TBN5tO46C\nG8ubAHofvxJIKI4GgV4DW3AFjUWkwq4yoJigjHHF93YhzwOiPtrvR/fHEL3MRWO0\nkBwAbzhewVXqjcyLlDc1si0Ngpj2gtQSWtFkama/ATzsquaND0Cf4xtRF0hX/EEt\n/zg06Pixvsf93aQVVoqjiNcv7eSMX1OT4hfNhwIDAQABAoIBAFFnjaYKyFQDRYoC\nPwK7GkbBbxjJEeI4qU37UPfoUcGizqP03rVoCUxzO61mm8UxW84UxLdBsZ+tTZRi\nPFOm/6LuR/lKt3RZv4VC1yE4q7R6ybDtHZbxtoHdnrLmVlnI13xJ2pmJ2/kQtcJl\nRmxZJ0aJEIsYRIkjV0lwIGOGQbhcdxB3+L9qLT2qgz0ThcfjOl5JAURINwCWFATn\nes0YSXQyI1kiyK6hMtocXPZBlM9/Nbf3JGRArEaj0o1RAS08AH4cORJueao5EXDL\n8N0w+UE/S/4s/Lp3ce8gyMP2WadluA8KaeP+3obXzlRWUuYZ0IjKNSpWIskqIO/r\nnN2t0kkCgYEA4613PkmNJNGrswK7K7hsE4YtQVwfIRS1yUWdfcQspdtbgIfx2Y0R\nZHuOlg3Rc/msw4UEG8WGV3F1a3jpe3TFe4gD10qe7FVLOvGd9O2yISfnHKcpAld4\n8qCB/HToYiKBcceMiZjJ1rxZuQCdnHQwGYULDZAWDmVot+ovsE5xG7sCgYEAwLps\nPA3EqXVJnB9rXKmy2FhCppCfD0ASmodGx4bdnCaZeGlKFZjX4n0Wtp+/Vw3J50qH\nOLJUL4HFNeljdOC+Pd4eb1WN+xLQPWxNmY4rzVI0HpGSRFwxx79Al7qAGkMoPLek\nY+4UATw8wbeScKQVHuSAAXNA65Vjp/XhSRYI6qUCgYBjkbglaFsur/dr+RTMAQJa\n44IlJFmEyR7bH/PJTaLNAgqZQlq1bqkdjZ+E5hQkqRsyApkSYCbpVPgqAR3y3NWE\nua4cWEj6SC73XzVaKR2OvHmpIT2hBYoiaamPM71xNW/wx3khr80NeR+v9aH4CyQB\n9RopW0saDqVmUSd77kIvAwKBgGnyUWuV+gVZ55Q+pWt0Ek/h/QnJuNbOVyvBr8Qh\nvJOJmJZb8xD6S7tDHohYOvwlJVfTXZBqX+MZyIrBeR4YKhyijUKQ2pMqHXWWovYF\n9MhTJzmitrCDqg3vche2u5M0VdtC7MjOaQrgzVmEi6kGWmH4JPInJIodPoJnpWfj\nCBXNAoGBANa04wr1mrfX2QIBqcPGTGvUBP1bCN3tVyhhlEwQ2QmC8SXWLKO9QtzQ\nsHaFA7OOPOGOKeG4SD0oWjQPajCd33Q6qxNfiAD6WSPDtkyXaZDFmcbpH1n2N0Ph\nHZeHoux12jxqE4tDtNGlqLlnv7rMzY6oAy47FW1T7AMjWTXX7ni3\n-----END RSA PRIVATE KEY-----\n"'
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
      forced_by:
      - [subject, province]
      - [subject, locality]
      - [subject, serial_number]
      - [subject]
      - [subject, organization]
      - [subject, postal_code]
      - [subject, organizational_unit]
      - [subject, country]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    changes:
    - address: tls_cert_request.api
      resource: tls_cert_request
      differences:
      - path: [private_key_pem]
        before: '"acebef65922b33003597b9d29db1eb6a6b931838"'
        after: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEAq2flufGgPF4SnYFLqzwwm6VHNGstCrzsCyALNl5ztSAJyz3Q\nypXdDFVgIS59EPHBJAWEabF+CpnuXP076t929MW3sxpVg8wmMDNs353vFSZ4IWqK\nlw2CTbnx6CPOF6G4XtPhdtQyycMs6Khz4r+vuPCN5bQUxW3yGzg3PE1TBN5tO46C\nG8ubAHofvxJIKI4GgV4DW3AFjUWkwq4yoJigjHHF93YhzwOiPtrvR/fHEL3MRWO0\nkBwAbzhewVXqjcyLlDc1si0Ngpj2gtQSWtFkama/ATzsquaND0Cf4xtRF0hX/EEt\n/zg06Pixvsf93aQVVoqjiNcv7eSMX1OT4hfNhwIDAQABAoIBAFFnjaYKyFQDRYoC\nPwK7GkbBbxjJEeI4qU37UPfoUcGizqP03rVoCUxzO61mm8UxW84UxLdBsZ+tTZRi\nPFOm/6LuR/lKt3RZv4VC1yE4q7R6ybDtHZbxtoHdnrLmVlnI13xJ2pmJ2/kQtcJl\nRmxZJ0aJEIsYRIkjV0lwIGOGQbhcdxB3+L9qLT2qgz0ThcfjOl5JAURINwCWFATn\nes0YSXQyI1kiyK6hMtocXPZBlM9/Nbf3JGRArEaj0o1RAS08AH4cORJueao5EXDL\n8N0w+UE/S/4s/Lp3ce8gyMP2WadluA8KaeP+3obXzlRWUuYZ0IjKNSpWIskqIO/r\nnN2t0kkCgYEA4613PkmNJNGrswK7K7hsE4YtQVwfIRS1yUWdfcQspdtbgIfx2Y0R\nZHuOlg3Rc/msw4UEG8WGV3F1a3jpe3TFe4gD10qe7FVLOvGd9O2yISfnHKcpAld4\n8qCB/HToYiKBcceMiZjJ1rxZuQCdnHQwGYULDZAWDmVot+ovsE5xG7sCgYEAwLps\nPA3EqXVJnB9rXKmy2FhCppCfD0ASmodGx4bdnCaZeGlKFZjX4n0Wtp+/Vw3J50qH\nOLJUL4HFNeljdOC+Pd4eb1WN+xLQPWxNmY4rzVI0HpGSRFwxx79Al7qAGkMoPLek\nY+4UATw8wbeScKQVHuSAAXNA65Vjp/XhSRYI6qUCgYBjkbglaFsur/dr+RTMAQJa\n44IlJFmEyR7bH/PJTaLNAgqZQlq1bqkdjZ+E5hQkqRsyApkSYCbpVPgqAR3y3NWE\nua4cWEj6SC73XzVaKR2OvHmpIT2hBYoiaamPM71xNW/wx3khr80NeR+v9aH4CyQB\n9RopW0saDqVmUSd77kIvAwKBgGnyUWuV+gVZ55Q+pWt0Ek/h/QnJuNbOVyvBr8Qh\nvJOJmJZb8xD6S7tDHohYOvwlJVfTXZBqX+MZyIrBeR4YKhyijUKQ2pMqHXWWovYF\n9MhTJzmitrCDqg3vche2u5M0VdtC7MjOaQrgzVmEi6kGWmH4JPInJIodPoJnpWfj\nCBXNAoGBANa04wr1mrfX2QIBqcPGTGvUBP1bCN3tVyhhlEwQ2QmC8SXWLKO9QtzQ\nsHaFA7OOPOGOKeG4SD0oWjQPajCd33Q6qxNfiAD6WSPDtkyXaZDFmcbpH1n2N0Ph\nHZeHoux12jxqE4tDtNGlqLlnv7rMzY6oAy47FW1T7AMjWTXX7ni3\n-----END RSA PRIVATE KEY-----\n"'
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
    - address: tls_private_key.assumed_xxxxxxxx
      resource: tls_private_key
      differences:
      - path: [private_key_openssh]
        after: '"-----BEGIN OPENSSH PRIVATE KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAABFwAAAAdz\nc2gtcnNhAAAAAwEAAQAAAQEAq2flufGgPF4SnYFLqzwwm6VHNGstCrzsCyALNl5z\ntSAJyz3QypXdDFVgIS59EPHBJAWEabF+CpnuXP076t929MW3sxpVg8wmMDNs353v\nFSZ4IWqKlw2CTbnx6CPOF6G4XtPhdtQyycMs6Khz4r+vuPCN5bQUxW3yGzg3PE1T\nBN5tO46CG8ubAHofvxJIKI4GgV4DW3AFjUWkwq4yoJigjHHF93YhzwOiPtrvR/fH\nEL3MRWO0kBwAbzhewVXqjcyLlDc1si0Ngpj2gtQSWtFkama/ATzsquaND0Cf4xtR\nF0hX/EEt/zg06Pixvsf93aQVVoqjiNcv7eSMX1OT4hfNhwAAA7j804FV/NOBVQAA\nAAdzc2gtcnNhAAABAQCrZ+W58aA8XhKdgUurPDCbpUc0ay0KvOwLIAs2XnO1IAnL\nPdDKld0MVWAhLn0Q8cEkBYRpsX4Kme5c/Tvq33b0xbezGlWDzCYwM2zfne8VJngh\naoqXDYJNufHoI84Xobhe0+F21DLJwyzoqHPiv6+48I3ltBTFbfIbODc8TVME3m07\njoIby5sAeh+/EkgojgaBXgNbcAWNRaTCrjKgmKCMccX3diHPA6I+2u9H98cQvcxF\nY7SQHABvOF7BVeqNzIuUNzWyLQ2CmPaC1BJa0WRqZr8BPOyq5o0PQJ/jG1EXSFf8\nQS3/ODTo+LG+x/3dpBVWiqOI1y/t5IxfU5PiF82HAAAAAwEAAQAAAQBRZ42mCshU\nA0WKAj8CuxpGwW8YyRHiOKlN+1D36FHBos6j9N61aAlMczutZpvFMVvOFMS3QbGf\nrU2UYjxTpv+i7kf5Srd0Wb+FQtchOKu0esmw7R2W8baB3Z6y5lZZyNd8SdqZidv5\nELXCZUZsWSdGiRCLGESJI1dJcCBjhkG4XHcQd/i/ai09qoM9E4XH4zpeSQFESDcA\nlhQE53rNGEl0MiNZIsiuoTLaHFz2QZTPfzW39yRkQKxGo9KNUQEtPAB+HDkSbnmq\nORFwy/DdMPlBP0v+LPy6d3HvIMjD9lmnZbgPCmnj/t6G185UVlLmGdCIyjUqViLJ\nKiDv65zdrdJJAAAAgQDWtOMK9Zq319kCAanDxkxr1AT9Wwjd7VcoYZRMENkJgvEl\n1iyjvULc0LB2hQOzjjzhjinhuEg9KFo0D2ownd90OqsTX4gA+lkjw7ZMl2mQxZnG\n6R9Z9jdD4R2Xh6Lsddo8ahOLQ7TRpai5Z7+6zM2OqAMuOxVtU+wDI1k11+54twAA\nAIEA4613PkmNJNGrswK7K7hsE4YtQVwfIRS1yUWdfcQspdtbgIfx2Y0RZHuOlg3R\nc/msw4UEG8WGV3F1a3jpe3TFe4gD10qe7FVLOvGd9O2yISfnHKcpAld48qCB/HTo\nYiKBcceMiZjJ1rxZuQCdnHQwGYULDZAWDmVot+ovsE5xG7sAAACBAMC6bDwNxKl1\nSZwfa1ypsthYQqaQnw9AEpqHRseG3ZwmmXhpShWY1+J9Frafv1cNyedKhziyVC+B\nxTXpY3Tgvj3eHm9VjfsS0D1sTZmOK81SNB6RkkRcMce/QJe6gBpDKDy3pGPuFAE8\nPMG3knCkFR7kgAFzQOuVY6f14UkWCOqlAAAAAAEC\n-----END OPENSSH PRIVATE KEY-----\n"'
      - path: [private_key_pem_pkcs8]
        after: '"-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQCrZ+W58aA8XhKd\ngUurPDCbpUc0ay0KvOwLIAs2XnO1IAnLPdDKld0MVWAhLn0Q8cEkBYRpsX4Kme5c\n/Tvq33b0xbezGlWDzCYwM2zfne8VJnghaoqXDYJNufHoI84Xobhe0+F21DLJwyzo\nqHPiv6+48I3ltBTFbfIbODc8TVME3m07joIby5sAeh+/EkgojgaBXgNbcAWNRaTC\nrjKgmKCMccX3diHPA6I+2u9H98cQvcxFY7SQHABvOF7BVeqNzIuUNzWyLQ2CmPaC\n1BJa0WRqZr8BPOyq5o0PQJ/jG1EXSFf8QS3/ODTo+LG+x/3dpBVWiqOI1y/t5Ixf\nU5PiF82HAgMBAAECggEAUWeNpgrIVANFigI/ArsaRsFvGMkR4jipTftQ9+hRwaLO\no/TetWgJTHM7rWabxTFbzhTEt0Gxn61NlGI8U6b/ou5H+Uq3dFm/hULXITirtHrJ\nsO0dlvG2gd2esuZWWcjXfEnamYnb+RC1wmVGbFknRokQixhEiSNXSXAgY4ZBuFx3\nEHf4v2otPaqDPROFx+M6XkkBREg3AJYUBOd6zRhJdDIjWSLIrqEy2hxc9kGUz381\nt/ckZECsRqPSjVEBLTwAfhw5Em55qjkRcMvw3TD5QT9L/iz8undx7yDIw/ZZp2W4\nDwpp4/7ehtfOVFZS5hnQiMo1KlYiySog7+uc3a3SSQKBgQDjrXc+SY0k0auzArsr\nuGwThi1BXB8hFLXJRZ19xCyl21uAh/HZjRFke46WDdFz+azDhQQbxYZXcXVreOl7\ndMV7iAPXSp7sVUs68Z307bIhJ+ccpykCV3jyoIH8dOhiIoFxx4yJmMnWvFm5AJ2c\ndDAZhQsNkBYOZWi36i+wTnEbuwKBgQDAumw8DcSpdUmcH2tcqbLYWEKmkJ8PQBKa\nh0bHht2cJpl4aUoVmNfifRa2n79XDcnnSoc4slQvgcU16WN04L493h5vVY37EtA9\nbE2ZjivNUjQekZJEXDHHv0CXuoAaQyg8t6Rj7hQBPDzBt5JwpBUe5IABc0DrlWOn\n9eFJFgjqpQKBgGORuCVoWy6v92v5FMwBAlrjgiUkWYTJHtsf88lNos0CCplCWrVu\nqR2Nn4TmFCSpGzICmRJgJulU+CoBHfLc1YS5rhxYSPpILvdfNVopHY68eakhPaEF\niiJpqY8zvXE1b/DHeSGvzQ15H6/1ofgLJAH1GilbSxoOpWZRJ3vuQi8DAoGAafJR\na5X6BVnnlD6la3QST+H9Ccm41s5XK8GvxCG8k4mYllvzEPpLu0MeiFg6/CUlV9Nd\nkGpf4xnIisF5HhgqHKKNQpDakyoddZai9gX0yFMnOaK2sIOqDe9yF7a7kzRV20Ls\nyM5pCuDNWYSLqQZaYfgk8ickih0+gmelZ+MIFc0CgYEA1rTjCvWat9fZAgGpw8ZM\na9QE/VsI3e1XKGGUTBDZCYLxJdYso71C3NCwdoUDs4484Y4p4bhIPShaNA9qMJ3f\ndDqrE1+IAPpZI8O2TJdpkMWZxukfWfY3Q+Edl4ei7HXaPGoTi0O00aWouWe/uszN\njqgDLjsVbVPsAyNZNdfueLc=\n-----END PRIVATE KEY-----\n"'
      - path: [public_key_fingerprint_sha256]
        after: '"SHA256:d64CnSkChWP7Qjj9GheQEZbPAdiyvjJ8FVHrSzwY3qE"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
