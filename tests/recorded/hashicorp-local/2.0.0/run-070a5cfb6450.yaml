asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
        source = "b"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - action: validate
    fixtures:
    - path: b
      value: |
        example
  - {action: plan}
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: ConflictsWith, detail: '"content": conflicts with source', resource: local_file, line: 3, code: content = "a"}
    - {summary: ConflictsWith, detail: '"source": conflicts with content', resource: local_file, line: 4, code: source = "b"}
    log: |-
      "content": conflicts with source

      Error: ConflictsWith
        with local_file.f,
        on main.tf line 4: source = "b"
      "source": conflicts with content
