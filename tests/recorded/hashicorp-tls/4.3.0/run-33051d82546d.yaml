asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"tls_private_key\" \"k\" {\n  algorithm = \"ED25519\"\n}\nresource \"tls_self_signed_cert\" \"it\" {\n  private_key_pem = tls_private_key.k.private_key_pem\n  validity_period_hours = 8701\n  allowed_uses = [\"server_auth\"]\n  \n}\n\nprovider \"tls\" {\n}\n\nterraform {\n  required_providers {\n    tls = { source = \"hashicorp/tls\" }\n  }\n}\n"
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
