asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }

      resource "random_password" "database" {
        length = 24
        keepers = {
          rotation = null
        } # assumed: tried as the trigger for var.rotation
      }
    step2: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }

      resource "random_password" "database" {
        length = 24
        keepers = {
          rotation = null
        } # assumed: tried as the trigger for var.rotation
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.database
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$nop/HA/MQRFUWhF/4JFfTuO15nIdhK3FNChr/psYAB5AKKbMhEfRS"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"rotation": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"#%-<r[5*XhVRsGeNii6w-Fl0"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.database
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$nQvaxUTPjjU9BepDiJaRpO9UxD8Q4BmBVnZYp.9Kj2Jr8y41nIvN."'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"rotation": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"=J1uc2adP2AD9R!3kg]A9PTk"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
