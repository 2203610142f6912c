asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }

      resource "random_integer" "it" {
        min  = 9
        max  = 5
        seed = "a"
      }

      resource "random_pet" "it" {}
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 7, code: 'resource "random_integer" "it" {'}
    planned: [random_pet, random_integer]
    log: |-
      random_integer.it: Creating...
      random_integer.it: Creation errored after 0s
      Error: Create Random Integer Error
        with random_integer.it,
        on main.tf line 7: resource "random_integer" "it" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 7, code: 'resource "random_integer" "it" {'}
    planned: [random_pet, random_integer]
    log: |-
      random_pet.it: Creating...
      random_pet.it: Creation complete after 0s [id=healthy-man]
      Error: Create Random Integer Error
        with random_integer.it,
        on main.tf line 7: resource "random_integer" "it" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
