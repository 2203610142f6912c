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
        length = 101 # assumed: required
        min_special = 5 # assumed: required

      }

      provider "random" {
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
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"NjdH>(d#mr3D@r%Bmo{A*BN-z_%WE$u=(P>(F{Kcbc}0Qlf%OO)_}qp0o&5YnJv+n?cD_E%-dIRh-=wH<RGiEi+Fk#Mi?#c]_kK3]"'
        after: (known after apply)
      - path: [min_special]
        before: '0'
        after: '5'
      - path: [result]
        before: '"NjdH>(d#mr3D@r%Bmo{A*BN-z_%WE$u=(P>(F{Kcbc}0Qlf%OO)_}qp0o&5YnJv+n?cD_E%-dIRh-=wH<RGiEi+Fk#Mi?#c]_kK3]"'
        after: (known after apply)
      forced_by:
      - [min_special]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"NjdH>(d#mr3D@r%Bmo{A*BN-z_%WE$u=(P>(F{Kcbc}0Qlf%OO)_}qp0o&5YnJv+n?cD_E%-dIRh-=wH<RGiEi+Fk#Mi?#c]_kK3]"'
        after: '"_I)E(DdS9l#<V0gcanEMs:&TvRS0Kd?=Ohak_Gj$YkYSM?It#23A=3OKhwG=+[}*<7Xnb<nJTZ?ON%G$oU}Jz=:8uvOvR=sto}[a]"'
      - path: [min_special]
        before: '0'
        after: '5'
      - path: [result]
        before: '"NjdH>(d#mr3D@r%Bmo{A*BN-z_%WE$u=(P>(F{Kcbc}0Qlf%OO)_}qp0o&5YnJv+n?cD_E%-dIRh-=wH<RGiEi+Fk#Mi?#c]_kK3]"'
        after: '"_I)E(DdS9l#<V0gcanEMs:&TvRS0Kd?=Ohak_Gj$YkYSM?It#23A=3OKhwG=+[}*<7Xnb<nJTZ?ON%G$oU}Jz=:8uvOvR=sto}[a]"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
