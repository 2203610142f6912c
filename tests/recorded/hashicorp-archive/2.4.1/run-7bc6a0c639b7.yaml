asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "a.zip" # assumed: the edit # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        source_dir = "src" # assumed: the edit
        exclude_symlink_directories = true # assumed: the edit

      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
        }
      }
    step2: |
      resource "archive_file" "example" { # assumed: the report gives no whole resource
        output_path = "a.zip" # assumed: the edit # assumed: a made-up path # assumed: required
        type = "zip" # assumed: the edit # assumed: required
        source_dir = "src" # assumed: the edit
        exclude_symlink_directories = true # assumed: the edit

      }

      data "archive_file" "it" { # assumed: it looks up what was created
        output_path = archive_file.example.output_path
        type = archive_file.example.type
        exclude_symlink_directories = true
        depends_on = [archive_file.example]
      }

      provider "archive" {
      }

      terraform {
        required_providers {
          archive = { source = "hashicorp/archive", version = "2.4.1" }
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
    exit_status: 1
    errors:
    - {summary: Archive creation error, detail: 'error creating archive: error archiving directory: could not archive missing directory: src', resource: archive_file, line: 1, code: 'resource "archive_file" "example" { # assumed: the report gives no whole resource'}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.id. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_base64sha256. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_base64sha512. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_md5. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_sha. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_sha256. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_sha512. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    - {summary: Provider returned invalid result object after apply, detail: 'After the apply operation, the provider still indicated an unknown value for archive_file.example.output_size. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider''s own repository. Terraform will still save the other known object values in the state.', resource: archive_file}
    planned: [archive_file]
    log: |2-

      Error: Provider returned invalid result object after apply
      After the apply operation, the provider still indicated an unknown value for archive_file.example.output_sha512. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider's own repository. Terraform will still save the other known object values in the state.

      Error: Provider returned invalid result object after apply
      After the apply operation, the provider still indicated an unknown value for archive_file.example.output_size. All values must be known after apply, so this is always a bug in the provider and should be reported in the provider's own repository. Terraform will still save the other known object values in the state.
    began: true
