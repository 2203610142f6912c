asked:
  terraform: 1.5.7
  configurations:
    step1: "resource \"random_integer\" \"it\" {\n  min = 1\n  max = 5\n}\nvariable \"v\" {\n  default = 1\n  \n\n\n\n}\n\nprovider \"random\" {\n}\n\nterraform {\n  required_providers {\n    random = { source = \"hashicorp/random\" }\n  }\n}\n"
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
  - action: apply
    exit_status: 0
    planned: [random_integer]
  - action: plan
    exit_status: 0
    planned: [random_integer]
