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
        min_numeric = 4 # assumed: required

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
        before: '"<@_tKTg+JrJWuIJO@Ygi}<B(4]+q1YU?!aC}w_$WV-2{-KqmX$koI&Fr(*7SYrNYgN-u{qe>kLqm5fCD!2cLRB8L$_k8-%783%$oz"'
        after: (known after apply)
      - path: [min_numeric]
        before: '0'
        after: '4'
      - path: [result]
        before: '"<@_tKTg+JrJWuIJO@Ygi}<B(4]+q1YU?!aC}w_$WV-2{-KqmX$koI&Fr(*7SYrNYgN-u{qe>kLqm5fCD!2cLRB8L$_k8-%783%$oz"'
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
        before: '"<@_tKTg+JrJWuIJO@Ygi}<B(4]+q1YU?!aC}w_$WV-2{-KqmX$koI&Fr(*7SYrNYgN-u{qe>kLqm5fCD!2cLRB8L$_k8-%783%$oz"'
        after: '"P3mQ}GhD65:_-BpnBYi!tGa3%dDsheELa%v*ww+0CyBmLkOVS4t%(vFuh&N]lz#rp3d_)bys5Vpba{a?mFWy4gt65Nsao><gxB+w_"'
      - path: [min_numeric]
        before: '0'
        after: '4'
      - path: [result]
        before: '"<@_tKTg+JrJWuIJO@Ygi}<B(4]+q1YU?!aC}w_$WV-2{-KqmX$koI&Fr(*7SYrNYgN-u{qe>kLqm5fCD!2cLRB8L$_k8-%783%$oz"'
        after: '"P3mQ}GhD65:_-BpnBYi!tGa3%dDsheELa%v*ww+0CyBmLkOVS4t%(vFuh&N]lz#rp3d_)bys5Vpba{a?mFWy4gt65Nsao><gxB+w_"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
