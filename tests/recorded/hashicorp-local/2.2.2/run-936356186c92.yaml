asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"local_file\" \"it\" {\n  filename = \"a.txt\"\n  content = \"a${count.index}\"\n  \n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Reference to "count" in non-counted context, detail: 'The "count" object can only be used in "module", "resource", and "data" blocks, and only when the "count" argument is set.', resource: local_file, line: 3, code: 'content = "a${count.index}"'}
    log: |-
      Terraform 1.15.5
      Error: Reference to "count" in non-counted context
        on main.tf line 3: content = "a${count.index}"
      The "count" object can only be used in "module", "resource", and "data" blocks, and only when the "count" argument is set.
