asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "step1"
      }
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: |
      resource "local_file" "f" {
        filename = "f"
        content = "step2"
      }
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step3: |
      resource "local_file" "f" {
        filename = "f"
        content = "step3"
      }
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2, role: control}
  - {action: plan, configuration: step3}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: apply
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.f
      resource: local_file
      differences:
      - path: [content]
        before: '"step1"'
        after: '"step2"'
      - path: [id]
        before: '"84f1443f50ba4a894ac616a5f064c686f32d077b"'
        after: '"4a663a0c99bf1bd49e069a66286dda7818c97dff"'
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.f
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"step2"'
        after: '"step3"'
      - path: [id]
        before: '"4a663a0c99bf1bd49e069a66286dda7818c97dff"'
        after: (known after apply)
      forced_by:
      - [content]
run 2: *id001
