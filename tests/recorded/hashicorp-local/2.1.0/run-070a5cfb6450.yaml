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
    - {summary: ConflictsWith, detail: '"source": conflicts with content', resource: local_file, line: 4, code: source = "b"}
    - {summary: ConflictsWith, detail: '"content": conflicts with source', resource: local_file, line: 3, code: content = "a"}
    log: |-
      "source": conflicts with content

      Error: ConflictsWith
        with local_file.f,
        on main.tf line 3: content = "a"
      "content": conflicts with source
