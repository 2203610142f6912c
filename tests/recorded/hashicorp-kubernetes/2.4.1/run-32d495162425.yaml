asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "kubernetes_ingress" "wiki" {
        metadata {
          name      = "" # assumed: the edit
          namespace = "docs"
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'metadata.0.name a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, ''-'' or ''.'', and must start and end with an alphanumeric character (e.g. ''example.com'', regex used for validation is ''[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*'')', resource: data.kubernetes_ingress, line: 3, code: 'name      = "" # assumed: the edit'}
    log: |-
      Terraform 1.15.5
      Error: metadata.0.name a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')
        with data.kubernetes_ingress.wiki,
        on main.tf line 3: name      = "" # assumed: the edit
