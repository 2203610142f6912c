asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 102 # assumed: any other value # assumed: required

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
        before: '"L<-{hjG&[ft5F$c<<Yxvhdc-I!x@JsLtFt3baIh:)7yQq(<VX3jNnVrtv@EeI1<vJ6&(CX6gv$xb7Y}F=oIkt64V(*X+S-)sroeQiQ"'
        after: (known after apply)
      - path: [length]
        before: '102'
        after: '101'
      - path: [result]
        before: '"L<-{hjG&[ft5F$c<<Yxvhdc-I!x@JsLtFt3baIh:)7yQq(<VX3jNnVrtv@EeI1<vJ6&(CX6gv$xb7Y}F=oIkt64V(*X+S-)sroeQiQ"'
        after: (known after apply)
      forced_by:
      - [length]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.example
      resource: random_string
      differences:
      - path: [id]
        before: '"L<-{hjG&[ft5F$c<<Yxvhdc-I!x@JsLtFt3baIh:)7yQq(<VX3jNnVrtv@EeI1<vJ6&(CX6gv$xb7Y}F=oIkt64V(*X+S-)sroeQiQ"'
        after: '"U$QN388Whr<P?aBUFDzf!4bicdq}74_mRZ>uH}FOOOu0U%0<Nqr$ys]F>!dzCbJK$v!c8KR__jb59!Q3?TW<:{TknusT5%vdS[**M"'
      - path: [length]
        before: '102'
        after: '101'
      - path: [result]
        before: '"L<-{hjG&[ft5F$c<<Yxvhdc-I!x@JsLtFt3baIh:)7yQq(<VX3jNnVrtv@EeI1<vJ6&(CX6gv$xb7Y}F=oIkt64V(*X+S-)sroeQiQ"'
        after: '"U$QN388Whr<P?aBUFDzf!4bicdq}74_mRZ>uH}FOOOu0U%0<Nqr$ys]F>!dzCbJK$v!c8KR__jb59!Q3?TW<:{TknusT5%vdS[**M"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
