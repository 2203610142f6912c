asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a"
        content = "b"
      }

      locals {
        a0 = 1
      }

      locals {
        a1 = 1
      }

      locals {
        a2 = 1
      }

      locals {
        a3 = 1
      }

      locals {
        a4 = 1
      }

      locals {
        a5 = 1
      }

      locals {
        a6 = 1
      }

      locals {
        a7 = 1
      }

      locals {
        a8 = 1
      }

      locals {
        a9 = 1
      }

      locals {
        a10 = 1
      }

      locals {
        a11 = 1
      }

      locals {
        a12 = 1
      }

      locals {
        a13 = 1
      }

      locals {
        a14 = 1
      }

      locals {
        a15 = 1
      }

      locals {
        a16 = 1
      }

      locals {
        a17 = 1
      }

      locals {
        a18 = 1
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
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
