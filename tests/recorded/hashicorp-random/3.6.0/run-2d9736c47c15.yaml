asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"random_integer\" \"it\" {\n  min = 1\n  max = 5\n}\nvariable \"v\" {\n  default = 1\n  \n\n\n\n}\n\nprovider \"random\" {\n}\n\nterraform {\n  required_providers {\n    random = { source = \"hashicorp/random\" }\n  }\n}\n"
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_integer]
