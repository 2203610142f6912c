asked:
  terraform: 0.13.7
  configurations:
    step1: |
      resource "local_file" "marker" {
          nonsense = 1
      filename = "/srv/app/.provisioned"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "nonsense" is not expected here., line: 2}
    log: "Error: Unsupported argument\n  on main.tf line 2: \nAn argument named \"nonsense\" is not expected here."
