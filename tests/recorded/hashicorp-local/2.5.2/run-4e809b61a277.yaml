asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "token" {
        filename        = "token.txt"
        content         = "abc123"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
    contrast: |
      resource "local_file" "token" {
        filename        = "token.txtb" # assumed: any other value
        content         = "abc123"
        file_permission = "0600"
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
    - {path: token.txt, kind: mode, value: '644'}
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
    - address: local_file.token
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"bKE9UspwyIPg8LsQHkJaiehiTeUdstI5JZOvaoQRgJA="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"xwtd2ev7b1HQnUEytxcMnSB1CnhS8AaA9lZY8DEOgQBW5nY8NMmgCw6UAHb1RJXBafwjAszrMSA5JxxDRpUH3A=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"e99a18c428cb38d5f260853678922e03"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"6367c48dd193d56ea7b0baad25b19455e529f5ee"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"6ca13d52ca70c883e0f0bb101e425a89e8624de51db2d2392593af6a84118090"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"c70b5dd9ebfb6f51d09d4132b7170c9d20750a7852f00680f65658f0310e810056e6763c34c9a00b0e940076f54495c169fc2302cceb312039271c43469507dc"'
        after: (known after apply)
      - path: [filename]
        before: '"token.txt"'
        after: '"token.txtb"'
      - path: [id]
        before: '"6367c48dd193d56ea7b0baad25b19455e529f5ee"'
        after: (known after apply)
      forced_by:
      - [filename]
