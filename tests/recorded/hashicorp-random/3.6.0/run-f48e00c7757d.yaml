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
        min_upper = 6 # assumed: required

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
        before: '"={lIkcuP1SQfGVEW-(==t3t&+-WVbSYig&t+rSPUi?GFnzeDRBtbjBmJfS2j[SXJ%cwl@vq&?Mo$baNEcDQ&TnGOA6{ZqQ0zb<3J0"'
        after: (known after apply)
      - path: [min_upper]
        before: '0'
        after: '6'
      - path: [result]
        before: '"={lIkcuP1SQfGVEW-(==t3t&+-WVbSYig&t+rSPUi?GFnzeDRBtbjBmJfS2j[SXJ%cwl@vq&?Mo$baNEcDQ&TnGOA6{ZqQ0zb<3J0"'
        after: (known after apply)
      forced_by:
      - [min_upper]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"={lIkcuP1SQfGVEW-(==t3t&+-WVbSYig&t+rSPUi?GFnzeDRBtbjBmJfS2j[SXJ%cwl@vq&?Mo$baNEcDQ&TnGOA6{ZqQ0zb<3J0"'
        after: '"BIoQ+bCyJg6]t2mjfEtphy]W7UIEQw%58D%qD:c2#Sqp@8T$_GaV-+KV)B-5&X_rk9ELS{da-5Ds?6B<Fj*(8gK8CW@atcFqfZIH4"'
      - path: [min_upper]
        before: '0'
        after: '6'
      - path: [result]
        before: '"={lIkcuP1SQfGVEW-(==t3t&+-WVbSYig&t+rSPUi?GFnzeDRBtbjBmJfS2j[SXJ%cwl@vq&?Mo$baNEcDQ&TnGOA6{ZqQ0zb<3J0"'
        after: '"BIoQ+bCyJg6]t2mjfEtphy]W7UIEQw%58D%qD:c2#Sqp@8T$_GaV-+KV)B-5&X_rk9ELS{da-5Ds?6B<Fj*(8gK8CW@atcFqfZIH4"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
