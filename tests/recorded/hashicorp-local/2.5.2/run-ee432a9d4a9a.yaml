asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        content = "hi"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "a.txt"
        content = "hi"
        file_permission = "0644" # assumed: the edit
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
    contrast: |
      resource "local_file" "a" {
        filename = "a.txt"
        content = "hi"
        file_permission = "0601" # assumed: any other value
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
  - {action: plan, configuration: step2}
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
    changes:
    - address: local_file.a
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"j0NDRmSPa5bfid2pAcUXaxCm2Dlh3TwayItZstwyeqQ="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"FQoU7VvqbMcxz4bEFWasQnqNtI7xuf1iZmSzv7uZBx+kySLzPd44cZuMg1Tit6udd+Dmf8EoQ5IKcS5z1Vjhlw=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"49f68a5c8493ec2c0bf489821c21fc3b"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"c22b5f9178342609428d6f51b2c5af4c0bde6a42"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"8f434346648f6b96df89dda901c5176b10a6d83961dd3c1ac88b59b2dc327aa4"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"150a14ed5bea6cc731cf86c41566ac427a8db48ef1b9fd626664b3bfbb99071fa4c922f33dde38719b8c8354e2b7ab9d77e0e67fc12843920a712e73d558e197"'
        after: (known after apply)
      - path: [file_permission]
        before: '"0600"'
        after: '"0644"'
      - path: [id]
        before: '"c22b5f9178342609428d6f51b2c5af4c0bde6a42"'
        after: (known after apply)
      forced_by:
      - [file_permission]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.a
      resource: local_file
      action: replace
      differences:
      - path: [content_base64sha256]
        before: '"j0NDRmSPa5bfid2pAcUXaxCm2Dlh3TwayItZstwyeqQ="'
        after: (known after apply)
      - path: [content_base64sha512]
        before: '"FQoU7VvqbMcxz4bEFWasQnqNtI7xuf1iZmSzv7uZBx+kySLzPd44cZuMg1Tit6udd+Dmf8EoQ5IKcS5z1Vjhlw=="'
        after: (known after apply)
      - path: [content_md5]
        before: '"49f68a5c8493ec2c0bf489821c21fc3b"'
        after: (known after apply)
      - path: [content_sha1]
        before: '"c22b5f9178342609428d6f51b2c5af4c0bde6a42"'
        after: (known after apply)
      - path: [content_sha256]
        before: '"8f434346648f6b96df89dda901c5176b10a6d83961dd3c1ac88b59b2dc327aa4"'
        after: (known after apply)
      - path: [content_sha512]
        before: '"150a14ed5bea6cc731cf86c41566ac427a8db48ef1b9fd626664b3bfbb99071fa4c922f33dde38719b8c8354e2b7ab9d77e0e67fc12843920a712e73d558e197"'
        after: (known after apply)
      - path: [file_permission]
        before: '"0600"'
        after: '"0601"'
      - path: [id]
        before: '"c22b5f9178342609428d6f51b2c5af4c0bde6a42"'
        after: (known after apply)
      forced_by:
      - [file_permission]
