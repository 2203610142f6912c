asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "hosts" {
        filename = "hosts.ini"
        content  = "[web]\n10.0.0.5\n"
      }

      resource "local_file" "stamp" {
        filename = "last-run.txt"
        content  = timestamp()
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
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.stamp
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"2026-12-30T05:57:34Z"'
        after: (known after apply)
      - path: [content_base64sha256]
        before: '"zra63O0uhkQ/kfg7Nt/YL3B02YSApu2FKGGC6vz4Ftk="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"z+x3SdJbdAc3V8E/lr1y4hM5B50/udssBSIwR8w4dE8YXvrNeI49aRAIACTENDiawzeHV7l8hNzLNaU1xFnQpQ=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"0a888607e2def56625bd5aa09ab06dfd"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"975a0e64ed4201f5a77a3bc7a34bd6b96e336f7e"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"ceb6badced2e86443f91f83b36dfd82f7074d98480a6ed85286182eafcf816d9"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"cfec7749d25b74073757c13f96bd72e21339079d3fb9db2c05223047cc38744f185efacd788e3d6910080024c434389ac3378757b97c84dccb35a535c459d0a5"'
        after: (known after apply)
      - path: [id]
        before: '"975a0e64ed4201f5a77a3bc7a34bd6b96e336f7e"'
        after: (known after apply)
      forced_by:
      - [content]
  - action: apply
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.stamp
      resource: local_file
      differences:
      - path: [content]
        before: '"2026-12-30T05:57:34Z"'
        after: '"2026-12-30T05:57:36Z"'
      - path: [content_base64sha256]
        before: '"zra63O0uhkQ/kfg7Nt/YL3B02YSApu2FKGGC6vz4Ftk="'
        after: '"3x9DsE7T3byBliy+NWwCpF9bNFmBGGolxKUkF2loNuA="'
      - path: [content_base64sha512]
        before: '"z+x3SdJbdAc3V8E/lr1y4hM5B50/udssBSIwR8w4dE8YXvrNeI49aRAIACTENDiawzeHV7l8hNzLNaU1xFnQpQ=="'
        after: '"x8kE79EWzPAqbRQTHd3Bu5Z+tjNP+Y3Q5g7lo+MiAUQ2EWrIq4TvfxAgDVVvZCHYn2AgH3KTPIJE7wc0NTnysw=="'
      - path: [content_md5]
        before: '"0a888607e2def56625bd5aa09ab06dfd"'
        after: '"77165558a97d1cbff0f99c2cd29d1126"'
      - path: [content_sha1]
        before: '"975a0e64ed4201f5a77a3bc7a34bd6b96e336f7e"'
        after: '"cf4b07185db0e9ca33645c446a1e759b0cc4fb5d"'
      - path: [content_sha256]
        before: '"ceb6badced2e86443f91f83b36dfd82f7074d98480a6ed85286182eafcf816d9"'
        after: '"df1f43b04ed3ddbc81962cbe356c02a45f5b345981186a25c4a52417696836e0"'
      - path: [content_sha512]
        before: '"cfec7749d25b74073757c13f96bd72e21339079d3fb9db2c05223047cc38744f185efacd788e3d6910080024c434389ac3378757b97c84dccb35a535c459d0a5"'
        after: '"c7c904efd116ccf02a6d14131dddc1bb967eb6334ff98dd0e60ee5a3e322014436116ac8ab84ef7f10200d556f6421d89f60201f72933c8244ef07343539f2b3"'
      - path: [id]
        before: '"975a0e64ed4201f5a77a3bc7a34bd6b96e336f7e"'
        after: '"cf4b07185db0e9ca33645c446a1e759b0cc4fb5d"'
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.stamp
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"2026-12-30T05:57:36Z"'
        after: (known after apply)
      - path: [content_base64sha256]
        before: '"3x9DsE7T3byBliy+NWwCpF9bNFmBGGolxKUkF2loNuA="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"x8kE79EWzPAqbRQTHd3Bu5Z+tjNP+Y3Q5g7lo+MiAUQ2EWrIq4TvfxAgDVVvZCHYn2AgH3KTPIJE7wc0NTnysw=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"77165558a97d1cbff0f99c2cd29d1126"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"cf4b07185db0e9ca33645c446a1e759b0cc4fb5d"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"df1f43b04ed3ddbc81962cbe356c02a45f5b345981186a25c4a52417696836e0"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"c7c904efd116ccf02a6d14131dddc1bb967eb6334ff98dd0e60ee5a3e322014436116ac8ab84ef7f10200d556f6421d89f60201f72933c8244ef07343539f2b3"'
        after: (known after apply)
      - path: [id]
        before: '"cf4b07185db0e9ca33645c446a1e759b0cc4fb5d"'
        after: (known after apply)
      forced_by:
      - [content]
