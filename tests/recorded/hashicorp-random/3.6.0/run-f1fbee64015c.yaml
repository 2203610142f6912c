asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
        before: '"muQf1-KTE$MbHLf6tiv1BTH$xN+Xj*wV9vjI{!uB*TW1b[E&JZ%ma<{p1yFXYb<-xkwaq1Z&RSXER>ip#T_sny:*rYkfOsJ238z#C"'
        after: (known after apply)
      - path: [min_lower]
        before: '3'
        after: '0'
      - path: [result]
        before: '"muQf1-KTE$MbHLf6tiv1BTH$xN+Xj*wV9vjI{!uB*TW1b[E&JZ%ma<{p1yFXYb<-xkwaq1Z&RSXER>ip#T_sny:*rYkfOsJ238z#C"'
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
        before: '"muQf1-KTE$MbHLf6tiv1BTH$xN+Xj*wV9vjI{!uB*TW1b[E&JZ%ma<{p1yFXYb<-xkwaq1Z&RSXER>ip#T_sny:*rYkfOsJ238z#C"'
        after: '"oWclO)qT+0[J9hX+7IUsg4yQR3I4U)bJYpj*pAO_F8sQ$bv+@H8=bwl9{x4=>On_aq8k6%h#jeom_-Kg-%O#AGgL&*OULv0)0#s12"'
      - path: [min_lower]
        before: '3'
        after: '0'
      - path: [result]
        before: '"muQf1-KTE$MbHLf6tiv1BTH$xN+Xj*wV9vjI{!uB*TW1b[E&JZ%ma<{p1yFXYb<-xkwaq1Z&RSXER>ip#T_sny:*rYkfOsJ238z#C"'
        after: '"oWclO)qT+0[J9hX+7IUsg4yQR3I4U)bJYpj*pAO_F8sQ$bv+@H8=bwl9{x4=>On_aq8k6%h#jeom_-Kg-%O#AGgL&*OULv0)0#s12"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
