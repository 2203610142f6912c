asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"local_file\" \"it\" {\n  filename = \"a.txt\"\n  \n  count = 2\n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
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
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 1, code: 'resource "local_file" "it" {'}
    log: |-
      "content_base64": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.it,
        on main.tf line 1: resource "local_file" "it" {
      "source": one of `content,content_base64,sensitive_content,source` must be specified
