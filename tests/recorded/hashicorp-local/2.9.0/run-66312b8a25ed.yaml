asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a"
        content = "a"
        file_permission = "0777" # assumed: the edit
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.9.0" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "a"
        content = "a"
        file_permission = "0600" # assumed: the edit
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.9.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1: &id001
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
    changes:
    - address: local_file.a
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"ypeBEsobvcr6wjGzmiPcTaeG7/gUfE5yuYB3ha/uSLs="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"H0D8ktokFpR1CXnubPWC8tXX0o4YM13gWrxU0FYOD1MChgxlK/CNVgJSql50IQVG82n7u86MEs/HlXsmUv6adQ=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"0cc175b9c0f1b6a831c399e269772661"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75"'
        after: (known after apply)
      - path: [file_permission]
        before: '"0777"'
        after: '"0600"'
      - path: [id]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      forced_by:
      - [file_permission]
run 2: *id001
