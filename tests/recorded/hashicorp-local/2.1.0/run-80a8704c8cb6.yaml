asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "b"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - action: plan
    fixtures:
    - {path: /absent, kind: mode, value: '0666'}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'The file /absent cannot be given a mode, because it is not there. Write or apply it first.'}
    log: The file /absent cannot be given a mode, because it is not there. Write or apply it first.
