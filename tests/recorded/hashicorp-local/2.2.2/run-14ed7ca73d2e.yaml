asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"local_file\" \"it\" {\n  filename = \"a.txt\"\n  content = \"a\"\n  \n  file_permission = \"0600\"\n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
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
  - action: apply
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
