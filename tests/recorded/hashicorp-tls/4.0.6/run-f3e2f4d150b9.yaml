asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "api" {
        private_key_pem = tls_private_key.assumed_tls_cert_request_api_private_key_pem_other_1.private_key_pem # assumed: it must exist # assumed: any other value

        subject {
          common_name = "api.example.com"
        }
      }

      resource "tls_private_key" "assumed_tls_cert_request_api_private_key_pem_other_1" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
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
    - address: tls_cert_request.api
      resource: tls_cert_request
      action: replace
      differences:
      - path: [cert_request_pem]
        before: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICXzCCAUcCAQAwGjEYMBYGA1UEAxMPYXBpLmV4YW1wbGUuY29tMIIBIjANBgkq\nhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAyezAnEC9b8ilvioTJWapjZMU2VDd+MX+\nW3njWFfHSY9t+p6ibQAn99QbxJg5YLcqZjjXuraW3+oTys+0tEtv/cadxTvxUyv7\ncY+WWBfJcR4J9FDos1mblTpS9obl4KMHRjywC/1qmi0s7S23xSIE8m/By5cPyiG3\n2UpOq64FTZANF5MXWVvNfhJu2RWT+uBwVZfLJdNLgnMUFnInhg61hOsc3DvOHwO4\n0hHhNCxrip/5l9VpofNVvW0zvEdiRGOfvduZ9NSWvsEBSEX0GuHsSrPmKXBRq4Uj\nFuM51/FE6VnnAfI7LduU1zAxfeB+g8kuXfsA9Udz4lepSFpx+ziVpQIDAQABoAAw\nDQYJKoZIhvcNAQELBQADggEBAA3vHnGsyUpZXbudZTSRhRQB1ToKFAVkiXuSlWQG\nvjiL3IyzS+UV7yjWpRUKu302QiB9+PGwWNW4XTUREomCcC8Wo9FuLmG5F7rZ2K+B\nqp0ujN2Vv+K76A4jE9OYZR8eGCdv4onRalbP4xblWj2L1ABsCR4F6vxEhLh89Rgp\nJH7cMstdx1h2XyOQgT6mH03AX/lcYRhhQSnBR2tBBADm2wcsocBl27CZqw0owCCZ\nwCisVTjTKl1xdJj2C+p3Z6ZX6yEc4nDGEnjG0xOe9BaBR0QzhaowvRtgKL3bWdtn\nn1NnknNdEd0iwvQU4aXKBFY67xPi1lE1r3iBVLpfYDnMV78=\n-----END CERTIFICATE REQUEST-----\n"'
        after: (known after apply)
      - path: [id]
        before: '"9cfc68794436a0b00d862c965a1f1834c9c2831f"'
        after: (known after apply)
      - path: [key_algorithm]
        before: '"RSA"'
        after: (known after apply)
      - path: [private_key_pem]
        before: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEogIBAAKCAQEAyezAnEC9b8ilvioTJWapjZMU2VDd+MX+W3njWFfHSY9t+p6i\nbQAn99QbxJg5YLcqZjjXuraW3+oTys+0tEtv/cadxTvxUyv7cY+WWBfJcR4J9FDo\ns1mblTpS9obl4KMHRjywC/1qmi0s7S23xSIE8m/By5cPyiG32UpOq64FTZANF5MX\nWVvNfhJu2RWT+uBwVZfLJdNLgnMUFnInhg61hOsc3DvOHwO40hHhNCxrip/5l9Vp\nofNVvW0zvEdiRGOfvduZ9NSWvsEBSEX0GuHsSrPmKXBRq4UjFuM51/FE6VnnAfI7\nLduU1zAxfeB+g8kuXfsA9Udz4lepSFpx+ziVpQIDAQABAoIBAGQwAP1GLff5wSrS\na3+CKZxiHtUYh5o4etTebEvX+bxo2vOfpA2bJzmS11g7AzUWjIX9rCQrFj7xQHK/\njfRq/Z0X4A4NiNZwmyikSr9Yxg1HDz9Wqa7bRhPLxYAmPIaxvRk/YUYBrdPjmEfy\nCB1anMPBaZFfWWk8Q6Efels6U81ASwGsrDKuhJq0b9P2e1z2UBxFWIor594xSLOr\noYkeFHyeahESk7iyU3NeP33pTSgVHfwMvY/0wvf7JpvfQaRk4YJHIKh9DQL/5xm1\nBoXcE9eI/MeysJ2b9lYFy+0joNOLLN2spSGZZhgseMgOaGi1B/ojo70bvbO0w2D/\ndGhVmL0CgYEA1bijL+yyILq2o3a3mGu2LtxnEbYiTY5TNLEGkfjYUgxJr3nLAL2e\nmUIgWEGcrvryh4K743tTClkX51GBdleebn+q8wBEzZiGv+wuY4ozFW/y8vr3yqRg\n6caIEYdtjLQ0V7R26ByesFn//r6AyO1kSw7RXDaUmzZrh61B1n5FqwsCgYEA8d63\nHE+pX5mZ0/Zjn/itz0whc9484C2KKAXtqjg+ij9FJQ2hNLV35BHk9pM3LsbhJVRB\n7CU87K8hvB/HIUQRVL16/NnD0i/ZSwXSI/f2KU83q1o/bnBTU8pOBqqpYiIECsHe\nh/6JKKe2dBp5+iqktxoibNWQuiUq9KFhQyYksA8CgYA/jHJBitEAeGRcQK2gzc5T\nKsge9RhIFVzaWxUIDIVOCEdUvRNGuhtRmN8DPyc2xHmfH5l8r6vmdM1tw8eKB82d\nL6sGLHtI4uSWZsT4ZhyAcFQ+Oa+6epwyhwzooWtKnj6+IXQF2pS4/VnoRn8Gv8fF\npbdNAxG3ATyCEFt2Sv+uNwKBgDDlhn0puaMDCW8pc3CGtJSg3m5vMj1b139J24c7\nAaGvMspP3BQsz4UC/RfAITrKp/+E7iLQUGXE7fv7LKWT/jD0cWWmnIjkdXhOP/JX\nkaM+SZHRl9s6yA27a1S7sayOFeUa1mMF2TKn3SHRrHEfp9cAaI86CZ0oIGv+KAyM\nLISPAoGAdlJ2rSbV33GlgPbmkAVOz6s0ENTHP6ncBdIn8DKCIgTQgkyHfw7IxYPI\niRqBQLbnfWw4tJX2VPM8KaSOjKWjjeHYJpLwkq08BwxXvt5qctKA1n0DDzXOKfxx\nndqPfQ0I5cA9mZB4KFhRq8VhKpVHKs+529JYSz5ANAUHTuDgeaE=\n-----END RSA PRIVATE KEY-----\n"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [private_key_pem]
    - {address: tls_private_key.assumed_tls_cert_request_api_private_key_pem_other_1, resource: tls_private_key, action: delete}
    - {address: tls_private_key.assumed_xxxxxxxx, resource: tls_private_key, action: create}
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    changes:
    - address: tls_cert_request.api
      resource: tls_cert_request
      differences:
      - path: [cert_request_pem]
        before: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICXzCCAUcCAQAwGjEYMBYGA1UEAxMPYXBpLmV4YW1wbGUuY29tMIIBIjANBgkq\nhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAyezAnEC9b8ilvioTJWapjZMU2VDd+MX+\nW3njWFfHSY9t+p6ibQAn99QbxJg5YLcqZjjXuraW3+oTys+0tEtv/cadxTvxUyv7\ncY+WWBfJcR4J9FDos1mblTpS9obl4KMHRjywC/1qmi0s7S23xSIE8m/By5cPyiG3\n2UpOq64FTZANF5MXWVvNfhJu2RWT+uBwVZfLJdNLgnMUFnInhg61hOsc3DvOHwO4\n0hHhNCxrip/5l9VpofNVvW0zvEdiRGOfvduZ9NSWvsEBSEX0GuHsSrPmKXBRq4Uj\nFuM51/FE6VnnAfI7LduU1zAxfeB+g8kuXfsA9Udz4lepSFpx+ziVpQIDAQABoAAw\nDQYJKoZIhvcNAQELBQADggEBAA3vHnGsyUpZXbudZTSRhRQB1ToKFAVkiXuSlWQG\nvjiL3IyzS+UV7yjWpRUKu302QiB9+PGwWNW4XTUREomCcC8Wo9FuLmG5F7rZ2K+B\nqp0ujN2Vv+K76A4jE9OYZR8eGCdv4onRalbP4xblWj2L1ABsCR4F6vxEhLh89Rgp\nJH7cMstdx1h2XyOQgT6mH03AX/lcYRhhQSnBR2tBBADm2wcsocBl27CZqw0owCCZ\nwCisVTjTKl1xdJj2C+p3Z6ZX6yEc4nDGEnjG0xOe9BaBR0QzhaowvRtgKL3bWdtn\nn1NnknNdEd0iwvQU4aXKBFY67xPi1lE1r3iBVLpfYDnMV78=\n-----END CERTIFICATE REQUEST-----\n"'
        after: '"-----BEGIN CERTIFICATE REQUEST-----\nMIICXzCCAUcCAQAwGjEYMBYGA1UEAxMPYXBpLmV4YW1wbGUuY29tMIIBIjANBgkq\nhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAroXbaVqq3NQimI0hXfXGA11TY5BSJ1ZM\nDW9IYXj+b/TKb4bG0dSb+3qKAvL5yZ3EJFSuNiI6DsucvClpf2BZGyGViS1Uisj+\nuc4fWziMRkI5XbIEaagHWgMqN9zUZU783nqdQLsWxmrMsqoHuKyCcIe2SIuLHNFB\n/wonOCTgtSEZnblPuwZYz2aSRhTHf+R7BxLBhP9mtQqFg0Qwr/WEJHYm6Hqyhk4Y\nA0qdLSD6/nxwZJDzvFdhe3lZfvugz8ic39xS7UbMjTe3Mp2zPWbGQmWXc6VjzV0A\nlMcIaPmxsqdeDYrXW3rYRsZcLJfE2wgk0VAtd5EC+RG9diloqcGjOQIDAQABoAAw\nDQYJKoZIhvcNAQELBQADggEBAAFzc37f2kC08UN0vHZGfW4pllZjiiUO0LsfqReU\n1fqJxdz6yp6NE0ppp+dsjjYazmo+oHdkFtRfaPHs1JoTOkXIZ0VJWDxyNoCIZVc0\nhxzUxQMYPA4v8ay8ESZ7Z4zmss71uSPUajPkmcupj/lRvsIj9eaoaWn9KUq5J8JU\n0iCFxi2gj6CvXPVQdB1Mj61zEd6Xf8ex4wra3GfmcKvhk2bpv2RxyGOskMOy3Tiq\n2rZaNIeEw+IAZVz86ChjTbG4VXtLtlhNbicIk+qkbcVpG07Z8B/p5lRq5Z7rvdOZ\nb56TahDqMxO2vBcn9y9wm/kCOs8NLurC526tOk8IvVE2IbI=\n-----END CERTIFICATE REQUEST-----\n"'
      - path: [id]
        before: '"9cfc68794436a0b00d862c965a1f1834c9c2831f"'
        after: '"7b90dd519890a4224d64450af763b520f12a3f87"'
      - path: [private_key_pem]
        before: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEogIBAAKCAQEAyezAnEC9b8ilvioTJWapjZMU2VDd+MX+W3njWFfHSY9t+p6i\nbQAn99QbxJg5YLcqZjjXuraW3+oTys+0tEtv/cadxTvxUyv7cY+WWBfJcR4J9FDo\ns1mblTpS9obl4KMHRjywC/1qmi0s7S23xSIE8m/By5cPyiG32UpOq64FTZANF5MX\nWVvNfhJu2RWT+uBwVZfLJdNLgnMUFnInhg61hOsc3DvOHwO40hHhNCxrip/5l9Vp\nofNVvW0zvEdiRGOfvduZ9NSWvsEBSEX0GuHsSrPmKXBRq4UjFuM51/FE6VnnAfI7\nLduU1zAxfeB+g8kuXfsA9Udz4lepSFpx+ziVpQIDAQABAoIBAGQwAP1GLff5wSrS\na3+CKZxiHtUYh5o4etTebEvX+bxo2vOfpA2bJzmS11g7AzUWjIX9rCQrFj7xQHK/\njfRq/Z0X4A4NiNZwmyikSr9Yxg1HDz9Wqa7bRhPLxYAmPIaxvRk/YUYBrdPjmEfy\nCB1anMPBaZFfWWk8Q6Efels6U81ASwGsrDKuhJq0b9P2e1z2UBxFWIor594xSLOr\noYkeFHyeahESk7iyU3NeP33pTSgVHfwMvY/0wvf7JpvfQaRk4YJHIKh9DQL/5xm1\nBoXcE9eI/MeysJ2b9lYFy+0joNOLLN2spSGZZhgseMgOaGi1B/ojo70bvbO0w2D/\ndGhVmL0CgYEA1bijL+yyILq2o3a3mGu2LtxnEbYiTY5TNLEGkfjYUgxJr3nLAL2e\nmUIgWEGcrvryh4K743tTClkX51GBdleebn+q8wBEzZiGv+wuY4ozFW/y8vr3yqRg\n6caIEYdtjLQ0V7R26ByesFn//r6AyO1kSw7RXDaUmzZrh61B1n5FqwsCgYEA8d63\nHE+pX5mZ0/Zjn/itz0whc9484C2KKAXtqjg+ij9FJQ2hNLV35BHk9pM3LsbhJVRB\n7CU87K8hvB/HIUQRVL16/NnD0i/ZSwXSI/f2KU83q1o/bnBTU8pOBqqpYiIECsHe\nh/6JKKe2dBp5+iqktxoibNWQuiUq9KFhQyYksA8CgYA/jHJBitEAeGRcQK2gzc5T\nKsge9RhIFVzaWxUIDIVOCEdUvRNGuhtRmN8DPyc2xHmfH5l8r6vmdM1tw8eKB82d\nL6sGLHtI4uSWZsT4ZhyAcFQ+Oa+6epwyhwzooWtKnj6+IXQF2pS4/VnoRn8Gv8fF\npbdNAxG3ATyCEFt2Sv+uNwKBgDDlhn0puaMDCW8pc3CGtJSg3m5vMj1b139J24c7\nAaGvMspP3BQsz4UC/RfAITrKp/+E7iLQUGXE7fv7LKWT/jD0cWWmnIjkdXhOP/JX\nkaM+SZHRl9s6yA27a1S7sayOFeUa1mMF2TKn3SHRrHEfp9cAaI86CZ0oIGv+KAyM\nLISPAoGAdlJ2rSbV33GlgPbmkAVOz6s0ENTHP6ncBdIn8DKCIgTQgkyHfw7IxYPI\niRqBQLbnfWw4tJX2VPM8KaSOjKWjjeHYJpLwkq08BwxXvt5qctKA1n0DDzXOKfxx\nndqPfQ0I5cA9mZB4KFhRq8VhKpVHKs+529JYSz5ANAUHTuDgeaE=\n-----END RSA PRIVATE KEY-----\n"'
        after: '"-----BEGIN RSA PRIVATE KEY-----\nMIIEowIBAAKCAQEAroXbaVqq3NQimI0hXfXGA11TY5BSJ1ZMDW9IYXj+b/TKb4bG\n0dSb+3qKAvL5yZ3EJFSuNiI6DsucvClpf2BZGyGViS1Uisj+uc4fWziMRkI5XbIE\naagHWgMqN9zUZU783nqdQLsWxmrMsqoHuKyCcIe2SIuLHNFB/wonOCTgtSEZnblP\nuwZYz2aSRhTHf+R7BxLBhP9mtQqFg0Qwr/WEJHYm6Hqyhk4YA0qdLSD6/nxwZJDz\nvFdhe3lZfvugz8ic39xS7UbMjTe3Mp2zPWbGQmWXc6VjzV0AlMcIaPmxsqdeDYrX\nW3rYRsZcLJfE2wgk0VAtd5EC+RG9diloqcGjOQIDAQABAoIBAA9jqFRi9VwhrKdN\nEpspd/uF+Dt4V3Y2iuBIZtaJh84xhMRO2ytXlyWWyaK28EXSDqCxguctH3d8huak\ntDPSOClHTdtZzvGqBaQ2w9cUZnIvlsVnVDJI6dULIGbqpyQD0hKAN2uk075NXp2G\nlsW3GI15uh4th+fToAEwUQMHZXUzP7XaViFDXK8p5p+JOiqu14wgnKF5rl1/9UdM\nL+i3UARI+LCCy1vuQD1KV7BNGY/XXGnZTx1NHZvs6D4UFGUc9LK67i+WqcPjRWb+\n6LUugstGprNRqBdjJ4VicEsJCkURABhvKjDuZD1wJdj++2pqGjIsvBbbx+LCc4I3\nPBqQ9QECgYEA2mC+jqr8g1YM/BUzCesGEPT9Em2jTXzwk0gw6HA73N3SpVO3ZVkE\n9VtXNXpp5nHGdB2N+/dplkI0PbFlokKn4bfWLy2Wt5aDTGt67iEH5sOAgCcaAD5j\nE4V2LHcubJTGpjpGANZfvWgJzQyWNstN0uSLpQr4IJpCnXiaMro4XaECgYEAzJby\ng/LeSnyleqmOmxO9Itcd2HZG+au0pVFK3hH0iah+hKkeYnPIFjqCF0SkqII3MT+2\n9BwZCHEyJDhrUGfyLpE/uy6HZn4ULV5bQ3IUAouLY1D1YGlP0xO/WnvbbORSg2au\no5KXT1OqvQ5WrZWTC28YsCIuiQp+lCfJfj1G7pkCgYEAwF0sPvx7xy2L7pq2BOyU\nwWctbohJq759JSAYhQgok1yLa7sc+Be8eG1nmuIkWyyqBirqoaPFzOiwoA+eWZqh\nzAFmmNRtyXa6XhzngtBx52Mb1Mec7c4G9HFCMdUifd9oRZFbjO1KFMyKpaeKwuW/\nviA4qr/I5t88Av7zxe+oK0ECgYAm3Z4glujHubot/TwMFcneboNK9d0x3P6qUTEp\n0rtj01CFnyMYjOo73s2L4gxtvp8BihsVcKkIw4hE/TrVwYluc0VqJ8KtI9Jtc/le\nbLOEcEIAkgarVBZIAP5fEBx1KULLl5whkt2PwlMzKyAoRbvzdh14iGXSvt2hA5Xx\nl258MQKBgGfxqOQxVTa/9o9EarZ8oABVtRsuN+Kvb/tke7Rx5dUCBPoKlDo+JhZH\nwdLpIXkovA+7r7rnRO3/ydV0abEdhXbD/PN3Z2rfOpwP1iPvj1vBVffQGj/gueOf\nm3SddYf6L5CM2zutmeHZDdlw3UetJe9WEII9/pJCBWjyTTrswGBO\n-----END RSA PRIVATE KEY-----\n"'
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
