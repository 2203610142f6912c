asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "conf" {
        filename = "app.conf"
        content  = "port=8080"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
    contrast: |
      resource "local_file" "conf" {
        filename = "app.confb" # assumed: any other value
        content  = "port=8080"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - action: plan
    fixtures:
    - {path: app.conf, kind: mode, value: '600'}
  - {action: plan, configuration: contrast, role: contrast}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.conf
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"gOhci+h9u1iby94PX4eDsavteG0cbbGcXOtmOlft4RE="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"AATR0o/CLJYVp8s6uMmKEWed7FQNGaDO9PRI0rNi/mhS+kvunz3L1WDOwX8TyBkipI8abDk3VpJGLCCIQpHKiA=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"c6a161c99700231b32dd3abf3b50d728"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"9a7ccbbd9c9cf39fffdf4822d5e0a0fc2ca39430"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"80e85c8be87dbb589bcbde0f5f8783b1abed786d1c6db19c5ceb663a57ede111"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"0004d1d28fc22c9615a7cb3ab8c98a11679dec540d19a0cef4f448d2b362fe6852fa4bee9f3dcbd560cec17f13c81922a48f1a6c39375692462c20884291ca88"'
        after: (known after apply)
      - path: [filename]
        before: '"app.conf"'
        after: '"app.confb"'
      - path: [id]
        before: '"9a7ccbbd9c9cf39fffdf4822d5e0a0fc2ca39430"'
        after: (known after apply)
      forced_by:
      - [filename]
