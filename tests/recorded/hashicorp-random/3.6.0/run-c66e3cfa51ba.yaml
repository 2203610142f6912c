asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = one([terraform_data.later_6.output]) # assumed: the edit # assumed: required

      }

      provider "random" {
      }

      resource "terraform_data" "later_6" {
        input = 107
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string, terraform_data]
    changes:
    - address: random_string.example
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"P)Apjkw$KIDH6:&tTXt*eEG>-({_EIoiqSt}>5n$VQTzN9:BWfgU?]IVKX<brDfuazq%$WhL1:24PmlUiFm]EMMXqQIL@>qZW-2EU"'
        after: (known after apply)
      - path: [length]
        before: '101'
        after: (known after apply)
      - path: [result]
        before: '"P)Apjkw$KIDH6:&tTXt*eEG>-({_EIoiqSt}>5n$VQTzN9:BWfgU?]IVKX<brDfuazq%$WhL1:24PmlUiFm]EMMXqQIL@>qZW-2EU"'
        after: (known after apply)
      forced_by:
      - [length]
    - {address: terraform_data.later_6, resource: terraform_data, action: create}
  - action: apply
    exit_status: 0
    planned: [random_string, terraform_data]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"P)Apjkw$KIDH6:&tTXt*eEG>-({_EIoiqSt}>5n$VQTzN9:BWfgU?]IVKX<brDfuazq%$WhL1:24PmlUiFm]EMMXqQIL@>qZW-2EU"'
        after: '"GMl54HR<=1R9tkC7hS<ei$j(=bn1Yf?PyFMxI@XsxeG>Cxn]Ti$4Ro@$%o<h<]hqc6R)X0(%T(AkbJ:+p5t+!bt9vubudzG@U{kWP@g[Y&["'
      - path: [length]
        before: '101'
        after: '107'
      - path: [result]
        before: '"P)Apjkw$KIDH6:&tTXt*eEG>-({_EIoiqSt}>5n$VQTzN9:BWfgU?]IVKX<brDfuazq%$WhL1:24PmlUiFm]EMMXqQIL@>qZW-2EU"'
        after: '"GMl54HR<=1R9tkC7hS<ei$j(=bn1Yf?PyFMxI@XsxeG>Cxn]Ti$4Ro@$%o<h<]hqc6R)X0(%T(AkbJ:+p5t+!bt9vubudzG@U{kWP@g[Y&["'
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, random_string]
