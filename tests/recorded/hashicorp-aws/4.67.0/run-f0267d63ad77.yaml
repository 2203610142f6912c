asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "aws_acm_certificate" "example" { # assumed: the report gives no whole resource
        domain_name = "example1.example.com"
        validation_method = "DNS"
        subject_alternative_names = [one([terraform_data.later_0.output])] # assumed: the edit
      }

      provider "aws" {
      }

      resource "terraform_data" "later_0" {
        input = "alt41"
      }

      terraform {
        required_providers {
          aws = { source = "hashicorp/aws", version = "4.67.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent final plan
      detail: |-
        When expanding the plan for aws_acm_certificate.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .domain_validation_options: actual set element cty.ObjectVal(map[string]cty.Value{"domain_name":cty.StringVal("alt41"), "resource_record_name":cty.UnknownVal(cty.String), "resource_record_type":cty.UnknownVal(cty.String), "resource_record_value":cty.UnknownVal(cty.String)}) does not correlate with any element in plan.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_acm_certificate
    - summary: Provider produced inconsistent final plan
      detail: |-
        When expanding the plan for aws_acm_certificate.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .domain_validation_options: length changed from 1 to 2.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_acm_certificate
    - summary: Provider produced inconsistent final plan
      detail: |-
        When expanding the plan for aws_acm_certificate.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .subject_alternative_names: actual set element cty.StringVal("alt41") does not correlate with any element in plan.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_acm_certificate
    - summary: Provider produced inconsistent final plan
      detail: |-
        When expanding the plan for aws_acm_certificate.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .subject_alternative_names: length changed from 1 to 2.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: aws_acm_certificate
    planned: [terraform_data, aws_acm_certificate]
    log: |-
      This is a bug in the provider, which should be reported in the provider's own issue tracker.

      Error: Provider produced inconsistent final plan
      When expanding the plan for aws_acm_certificate.example to include new values learned so far during apply, provider "registry.terraform.io/hashicorp/aws" produced an invalid new value for .subject_alternative_names: length changed from 1 to 2.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    calls:
    - name: GetCallerIdentity
      status: 200
      request: |
        /?
        Action=GetCallerIdentity&Version=2011-06-15
        Content-Type: application/x-www-form-urlencoded
      answer: |2-

        server: amazon.com
        Content-Type: text/xml
        status: 200
        Access-Control-Allow-Origin: *
        <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAIOSFODNN7EXAMPLE</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>g5L0LKIH3eX1dfTAgp8kvrxAIKjZrXHKf2FdxslBth1Yeb3QomNG</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    began: true
