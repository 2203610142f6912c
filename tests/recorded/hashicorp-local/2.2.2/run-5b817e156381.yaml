asked:
  terraform: 1.5.7
  configurations:
    step1: "resource \"local_file\" \"a\" {\n  filename = \"a.txt\"\n  content = \"a\"\n  lifecycle {\n    \n\n\n\n  }\n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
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
