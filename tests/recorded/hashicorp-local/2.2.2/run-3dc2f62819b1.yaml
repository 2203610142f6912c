asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"local_file\" \"a\" {\n  filename = \"a.txt\"\n  content = \"a\"\n  lifecycle {\n    \n\n\n\n  }\n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
