asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"tls_private_key\" \"it\" {\n  algorithm = \"RSA\"\n  \n}\n\nprovider \"tls\" {\n}\n\nterraform {\n  required_providers {\n    tls = { source = \"hashicorp/tls\" }\n  }\n}\n"
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
