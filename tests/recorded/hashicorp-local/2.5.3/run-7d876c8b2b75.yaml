asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "cfg" {
        filename             = "etc/app/cfg"
        content              = "x"
        directory_permission = "0755"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
    step2: |
      resource "local_file" "cfg" {
        filename             = "etc/app/cfg"
        content              = "x"
        directory_permission = "0700"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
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
    - address: local_file.cfg
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"LXEWQrcmsEQBYnyp+6wy9chTD7GQPMTbAiWHF5IaSIE="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"pKvURIxJVi2CgRXROh/M6pJ/UrTVRZKX+LQ+QtqJI4vBNibkPcs43bCCSIkn7JBPtCBXRDmD6IWFF51QVRr+Yg=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"9dd4e461268c8034f5c8564e155c67a6"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"11f6ad8ec52a2984abaafd7c3b516503785c2072"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"a4abd4448c49562d828115d13a1fccea927f52b4d5459297f8b43e42da89238bc13626e43dcb38ddb082488927ec904fb42057443983e88585179d50551afe62"'
        after: (known after apply)
      - path: [directory_permission]
        before: '"0755"'
        after: '"0700"'
      - path: [id]
        before: '"11f6ad8ec52a2984abaafd7c3b516503785c2072"'
        after: (known after apply)
      forced_by:
      - [directory_permission]
run 2: *id001
