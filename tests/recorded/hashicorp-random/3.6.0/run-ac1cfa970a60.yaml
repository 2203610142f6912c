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
        min_lower = 3 # assumed: required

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
        before: '"-(LIN<PcVCNP$d87+R2fVC$>%5yjCDP?<HQ5#lbA3ZKNT+]4MhZgCwU:L5MB8_s%9J$W%8N>Q1%}zY{Ci?@c6cJbyBBsr6CRbX33d"'
        after: (known after apply)
      - path: [min_lower]
        before: '0'
        after: '3'
      - path: [result]
        before: '"-(LIN<PcVCNP$d87+R2fVC$>%5yjCDP?<HQ5#lbA3ZKNT+]4MhZgCwU:L5MB8_s%9J$W%8N>Q1%}zY{Ci?@c6cJbyBBsr6CRbX33d"'
        after: (known after apply)
      forced_by:
      - [min_lower]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"-(LIN<PcVCNP$d87+R2fVC$>%5yjCDP?<HQ5#lbA3ZKNT+]4MhZgCwU:L5MB8_s%9J$W%8N>Q1%}zY{Ci?@c6cJbyBBsr6CRbX33d"'
        after: '"+?o:B&Z2tLK&WPk8!>M:h(7>#jY=ek:Sk!q09w9:jW1#}QO:K+hZbO]Ajn#0fPaKe8vf<J%vwd#$}sxVqd=M298mSu3Cb[T?}S:eO"'
      - path: [min_lower]
        before: '0'
        after: '3'
      - path: [result]
        before: '"-(LIN<PcVCNP$d87+R2fVC$>%5yjCDP?<HQ5#lbA3ZKNT+]4MhZgCwU:L5MB8_s%9J$W%8N>Q1%}zY{Ci?@c6cJbyBBsr6CRbX33d"'
        after: '"+?o:B&Z2tLK&WPk8!>M:h(7>#jY=ek:Sk!q09w9:jW1#}QO:K+hZbO]Ajn#0fPaKe8vf<J%vwd#$}sxVqd=M298mSu3Cb[T?}S:eO"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
