asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "example-output_path" # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        # assumed: exclude_symlink_directories in archive_file.example left out: it blocked the run # assumed: the edit
        source_content_filename = "example3" # assumed: required

      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.3.0" }
        }
      }
    step2: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "example-output_path" # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        exclude_symlink_directories = true # assumed: the edit
        source_content_filename = "example3" # assumed: required

      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 2.3.0}
  - {action: plan, role: control, release: 2.3.0}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [archive_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [archive_file]
  - action: plan
    exit_status: 0
    planned: [archive_file]
    changes:
    - address: archive_file.example
      resource: archive_file
      differences:
      - path: [exclude_symlink_directories]
        after: 'true'
      - path: [id]
        before: '"04aadbe8d818bde97d9ecfcb9f2548a16b61aa42"'
        after: (known after apply)
      - path: [output_base64sha256]
        before: '"SpfzkoLKACarDD3g9JNyZuma8fmJ5cLusQPCjkhTsh0="'
        after: (known after apply)
      - path: [output_base64sha512]
        before: '"5Ge4KrdmAb95DUKNJ/U2KE2OoV87yDOInriyjuRtmjCnIhi6rYK0Po56PYLYQHKK1ihWs/87fBCMuAfSjfGPEw=="'
        after: (known after apply)
      - path: [output_md5]
        before: '"08def517cd852504da06aefcb64a9247"'
        after: (known after apply)
      - path: [output_sha]
        before: '"04aadbe8d818bde97d9ecfcb9f2548a16b61aa42"'
        after: (known after apply)
      - path: [output_sha256]
        before: '"4a97f39282ca0026ab0c3de0f4937266e99af1f989e5c2eeb103c28e4853b21d"'
        after: (known after apply)
      - path: [output_sha512]
        before: '"e467b82ab76601bf790d428d27f536284d8ea15f3bc833889eb8b28ee46d9a30a72218baad82b43e8e7a3d82d840728ad62856b3ff3b7c108cb807d28df18f13"'
        after: (known after apply)
      - path: [output_size]
        before: '135'
        after: (known after apply)
  - action: apply
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to archive_file.example, provider "provider[\"registry.terraform.io/hashicorp/archive\"]" produced an unexpected new value: .exclude_symlink_directories: was cty.True, but now null.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: archive_file
    planned: [archive_file]
    log: |-
      **NOTE**: This resource is deprecated, use data source instead.

      Error: Provider produced inconsistent result after apply
      When applying changes to archive_file.example, provider "provider[\"registry.terraform.io/hashicorp/archive\"]" produced an unexpected new value: .exclude_symlink_directories: was cty.True, but now null.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    changes:
    - address: archive_file.example
      resource: archive_file
      differences:
      - path: [output_base64sha512]
        after: '"5Ge4KrdmAb95DUKNJ/U2KE2OoV87yDOInriyjuRtmjCnIhi6rYK0Po56PYLYQHKK1ihWs/87fBCMuAfSjfGPEw=="'
      - path: [output_sha256]
        after: '"4a97f39282ca0026ab0c3de0f4937266e99af1f989e5c2eeb103c28e4853b21d"'
      - path: [output_sha512]
        after: '"e467b82ab76601bf790d428d27f536284d8ea15f3bc833889eb8b28ee46d9a30a72218baad82b43e8e7a3d82d840728ad62856b3ff3b7c108cb807d28df18f13"'
    began: true
