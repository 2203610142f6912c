asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"random_string\" \"it\" {\n  length = 8\n  \n  \n  \n  \n}\n\nprovider \"random\" {\n}\n\nterraform {\n  required_providers {\n    random = { source = \"hashicorp/random\" }\n  }\n}\n"
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: apply
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
