asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
        before: '"JcZ[9X7r3!s+D}m8ujsKvNL@GDYK}3r5$HAeF<<KfUtCb7NZqHwalD5WJEdS=JmBHn+#$ZFF9ctpB<q3@C&Ei[NPhTf6S:a)>N30M"'
        after: (known after apply)
      - path: [min_upper]
        before: '6'
        after: '0'
      - path: [result]
        before: '"JcZ[9X7r3!s+D}m8ujsKvNL@GDYK}3r5$HAeF<<KfUtCb7NZqHwalD5WJEdS=JmBHn+#$ZFF9ctpB<q3@C&Ei[NPhTf6S:a)>N30M"'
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
        before: '"JcZ[9X7r3!s+D}m8ujsKvNL@GDYK}3r5$HAeF<<KfUtCb7NZqHwalD5WJEdS=JmBHn+#$ZFF9ctpB<q3@C&Ei[NPhTf6S:a)>N30M"'
        after: '"cauwfZEqxQ52JBJ*EJbr&(9M[4uqc[yhXvK3*EUdYvU{<B%3DVg9P-cFR!wZqbQQ(9++njb&4LOp#:A{:ALbGFXAL{ga(7Pus#R)j"'
      - path: [min_upper]
        before: '6'
        after: '0'
      - path: [result]
        before: '"JcZ[9X7r3!s+D}m8ujsKvNL@GDYK}3r5$HAeF<<KfUtCb7NZqHwalD5WJEdS=JmBHn+#$ZFF9ctpB<q3@C&Ei[NPhTf6S:a)>N30M"'
        after: '"cauwfZEqxQ52JBJ*EJbr&(9M[4uqc[yhXvK3*EUdYvU{<B%3DVg9P-cFR!wZqbQQ(9++njb&4LOp#:A{:ALbGFXAL{ga(7Pus#R)j"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
