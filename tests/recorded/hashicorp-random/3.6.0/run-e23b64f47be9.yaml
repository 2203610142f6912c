asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
        min_numeric = 4 # assumed: required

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
        before: '"58v3AZdcj$0K-GA&2tA$qyS6:U$R&@%WCygS)JX60Yi]Ip$DFbK7T2r1!OL!JwWYt3fm$aU:SnN3*140i%uaCP&4![[}?[LDc03!G"'
        after: (known after apply)
      - path: [min_numeric]
        before: '4'
        after: '0'
      - path: [result]
        before: '"58v3AZdcj$0K-GA&2tA$qyS6:U$R&@%WCygS)JX60Yi]Ip$DFbK7T2r1!OL!JwWYt3fm$aU:SnN3*140i%uaCP&4![[}?[LDc03!G"'
        after: (known after apply)
      forced_by:
      - [min_numeric]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"58v3AZdcj$0K-GA&2tA$qyS6:U$R&@%WCygS)JX60Yi]Ip$DFbK7T2r1!OL!JwWYt3fm$aU:SnN3*140i%uaCP&4![[}?[LDc03!G"'
        after: '"=*&YJDitVe&T90y?FCo6(d6ch@fWW8WcK]G8o$Nv{(UCB7:0[Txb<X[!Dn9yX}Bw7rNJ2Y@9o_[}*<_:Y4@EP[LL#=nF+3snaIk)Z"'
      - path: [min_numeric]
        before: '4'
        after: '0'
      - path: [result]
        before: '"58v3AZdcj$0K-GA&2tA$qyS6:U$R&@%WCygS)JX60Yi]Ip$DFbK7T2r1!OL!JwWYt3fm$aU:SnN3*140i%uaCP&4![[}?[LDc03!G"'
        after: '"=*&YJDitVe&T90y?FCo6(d6ch@fWW8WcK]G8o$Nv{(UCB7:0[Txb<X[!Dn9yX}Bw7rNJ2Y@9o_[}*<_:Y4@EP[LL#=nF+3snaIk)Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
