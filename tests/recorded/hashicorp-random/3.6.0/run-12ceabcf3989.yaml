asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"random_string\" \"it\" {\n  length = 8\n  lifecycle {\n  \n}\n}\nresource \"terraform_data\" \"t\" {\n  input = 1\n}\n\nprovider \"random\" {\n}\n\nterraform {\n  required_providers {\n    random = { source = \"hashicorp/random\" }\n  }\n}\n"
    step2: "resource \"random_string\" \"it\" {\n  length = 8\n  lifecycle {\n  \n}\n}\nresource \"terraform_data\" \"t\" {\n  input = 2\n}\n\nprovider \"random\" {\n}\n\nterraform {\n  required_providers {\n    random = { source = \"hashicorp/random\" }\n  }\n}\n"
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [terraform_data, random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, random_string]
  - action: plan
    exit_status: 0
    planned: [terraform_data, random_string]
    changes:
    - address: terraform_data.t
      resource: terraform_data
      differences:
      - path: [input]
        before: '1'
        after: '2'
      - path: [output]
        before: '1'
        after: (known after apply)
