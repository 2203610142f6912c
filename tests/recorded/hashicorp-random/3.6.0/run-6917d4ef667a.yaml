asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
        before: '"m[<@*Quc@8Ye_fkbt+>=LYrv%ET27}-(#qhOZNvN%RrwUuvHvHjz&VovuUdO8qyQ5)>Z+#b&KIx&OdY>ms@I<X]IYVBC!Xni34rPa"'
        after: (known after apply)
      - path: [min_special]
        before: '5'
        after: '0'
      - path: [result]
        before: '"m[<@*Quc@8Ye_fkbt+>=LYrv%ET27}-(#qhOZNvN%RrwUuvHvHjz&VovuUdO8qyQ5)>Z+#b&KIx&OdY>ms@I<X]IYVBC!Xni34rPa"'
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
        before: '"m[<@*Quc@8Ye_fkbt+>=LYrv%ET27}-(#qhOZNvN%RrwUuvHvHjz&VovuUdO8qyQ5)>Z+#b&KIx&OdY>ms@I<X]IYVBC!Xni34rPa"'
        after: '"R*Ys1mN!><-6E0kcM@9LLFP0-m+<fCEaz+X$RyQ&=k9)+3Axw]py%pOUPf$l:B:4Hzmd){$ZnYX10?Yhj2K(T@UhYY$tIQ>(P@o=L"'
      - path: [min_special]
        before: '5'
        after: '0'
      - path: [result]
        before: '"m[<@*Quc@8Ye_fkbt+>=LYrv%ET27}-(#qhOZNvN%RrwUuvHvHjz&VovuUdO8qyQ5)>Z+#b&KIx&OdY>ms@I<X]IYVBC!Xni34rPa"'
        after: '"R*Ys1mN!><-6E0kcM@9LLFP0-m+<fCEaz+X$RyQ&=k9)+3Axw]py%pOUPf$l:B:4Hzmd){$ZnYX10?Yhj2K(T@UhYY$tIQ>(P@o=L"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
