asked:
  terraform: 1.15.5
  configurations:
    step1: "resource \"aws_dynamodb_table\" \"carts\" {\n  name         = \"carts\"\n  billing_mode = \"PAY_PER_REQUEST\"\n  hash_key     = \"cart_id\"\n\n  attribute {\n    name = \"cart_id\"\n    type = \"S\"\n  }\n\n  \n  # assumed: from a separate snippet in the report\n  ttl {\n    enabled = false\n    attribute_name = \"expires_at\"\n  }\n}\n\nprovider \"aws\" {\n}\n\nterraform {\n  required_providers {\n    aws = { source = \"hashicorp/aws\", version = \"5.66.0\" }\n  }\n}\n"
run 1: &id001
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - summary: |-
        Invalid Attribute Combination

        Attribute "ttl[0].attribute_name" cannot be specified when "ttl[0].enabled" is "false".
        ttl[0].attribute_name
      resource: aws_dynamodb_table
      line: 1
      code: resource "aws_dynamodb_table" "carts" {
    log: |-
      Error: Invalid Attribute Combination

      Attribute "ttl[0].attribute_name" cannot be specified when "ttl[0].enabled" is "false".
      ttl[0].attribute_name
        with aws_dynamodb_table.carts,
        on main.tf line 1: resource "aws_dynamodb_table" "carts" {
run 2: *id001
