asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"azuread_group\" \"g\" {\n  display_name = \"g\"\n  mail_enabled = true\n  \n  # assumed: from a separate snippet in the report\n  mail_nickname = \"a.b\"\n}\n\nprovider \"azuread\" {\n}\n\nterraform {\n  required_providers {\n    azuread = { source = \"hashicorp/azuread\", version = \"2.32.0\" }\n  }\n}\n"
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 6, code: mail_nickname = "a.b"}
    log: |-
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 6: mail_nickname = "a.b"
run 2: *id001
