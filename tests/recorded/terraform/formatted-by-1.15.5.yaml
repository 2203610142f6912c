0a472cbc51ae: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    lower   = false
    numeric = false
    keepers = { a = "b" }
  }
0a5255674cd8: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    numeric = false
    special = false
  }
0c57f5864ee0: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    lower   = false
  }
0d8901782246: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name    = "lb.example.com"
    zone_id = var.zone

    pop_pools {
      pop      = "FSD"
      pool_ids = [var.pool]
    }
    default_pool_ids = ["example1"] # assumed: required
    fallback_pool_id = "example2"   # assumed: required
  }

  variable "zone" {
    default = "00000000000000000000000000000003" # assumed: placeholder for var.zone
  }

  variable "pool" {
    default = "example4" # assumed: placeholder for var.pool
  }
0e21d0f2addc: null
148753e0a7aa: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name     = var.name
    security_enabled = true
    visibility       = "Secret"
    theme            = "Blue"
  }

  variable "name" {
    default = "example1" # assumed: placeholder for var.name
  }
1699f6589de3: null
189def1d8740: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    numeric = false
    special = false
  }
1a1aabdf0707: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    display_name = "${local.prefix}-1-sales"
    visibility   = "Secret"
  }
1b9fee7788d5: |
  terraform {
    required_providers {
      local = { source = "hashicorp/local", version = "2.2.2" }
    }
  }

  resource "local_file" "other" {
    filename = "b.txt"
    content  = "b"
  }
1e2f032402ab: |
  terraform {
    required_providers {
      local = { source = "hashicorp/local", version = "2.2.2" }
    }
  }

  resource "local_file" "f" {
    filename        = "f"
    content         = "a"
    source          = "b"
    file_permission = "0600"
  }
1e81c8dfddf1: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each     = local.teams
    display_name = "${azuread_application.app_1.display_name}-${each.key}"
    theme        = each.value.theme
    visibility   = var.stage == "prod" ? "Private" : each.value.visibility
  }
241734b05871: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    security_enabled = true
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
2467030d4319: null
27a8e4a262e5: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name    = "lb.example.com"
    zone_id = "00000000000000000000000000000003" # assumed: placeholder for var.zone

    pop_pools {
      pop      = "FSD"
      pool_ids = ["example5"] # assumed: any other value
    }
    default_pool_ids = ["example1"] # assumed: required
    fallback_pool_id = "example2"   # assumed: required
  }
2f909a968845: null
38a65bbe11ce: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    upper   = false
    numeric = false
    special = false
  }
3913fdede0e7: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"

    dynamic "required_resource_access" {
      for_each = ["one"]

      content {
        resource_app_id = required_resource_access.value

        dynamic "resource_access" {
          for_each = [{ kind = "Scope" }]
          iterator = it

          content {
            id   = "00000000-0000-0000-0000-000000000001"
            type = it.value.kind
          }
        }
      }
    }
  }
3a369b2b8acd: null
3b6b234e61d4: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    numeric = false
    special = false
  }
3c61dff900db: null
3d658c157ec8: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name     = "${local.prefix}-1"
    sign_in_audience = "AzureADMyOrg"
    tags             = ["team-1", var.stage]

    api {
      requested_access_token_version = 2
    }

    web {
      homepage_url = "https://example.com/1"
    }
  }

  resource "azuread_application" "app_2" {
    display_name     = "${local.prefix}-2"
    sign_in_audience = "AzureADMyOrg"
    tags             = ["team-2", var.stage]

    api {
      requested_access_token_version = 2
    }

    web {
      homepage_url = "https://example.com/2"
    }
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    type    = string
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    description      = azuread_group.team_2.display_name
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
4008900e179d: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    numeric = false
  }
45a879734ce4: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name     = "example1" # assumed: placeholder for var.name
    security_enabled = true
    visibility       = "Secret"
  }
461e6eccbb4b: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"

    required_resource_access {
      resource_app_id = "one"

      resource_access {
        id   = "00000000-0000-0000-0000-000000000001"
        type = "Rule"
      }
    }
  }
4f9770bafefc: null
52259685af5d: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    security_enabled = true
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
562374f216d4: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name     = "example1" # assumed: placeholder for var.name
    security_enabled = true
    visibility       = "Secret"
    theme            = "Blue"
  }
590a4c0badc1: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    numeric = false
    keepers = { a = "b" }
  }
5ccbf085ab21: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"
  }

  resource "azuread_group" "g" {
    display_name  = azuread_application.it.object_id
    mail_nickname = "a.b"
  }
5e2570978910: |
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
6075a473577a: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    upper   = false
    lower   = false
    numeric = false
    keepers = { a = "b" }
  }
68536dd88da1: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name = var.name
    visibility   = "Secret"
    description  = "d"
    theme        = "Blue"
  }

  variable "name" {
    default = "example1" # assumed: placeholder for var.name
  }
6ea5effbe608: null
6ff9895b11de: |
  terraform {
    required_providers {
      tls = { source = "hashicorp/tls", version = "3.1.0" }
    }
  }

  resource "tls_private_key" "it" {
    algorithm = "RSA"
    rsa_bits  = 131072
  }
71ca225ef442: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    type    = string
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    description      = azuread_group.team_2.display_name
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
722ba451d9af: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    upper   = false
    numeric = false
    special = false
  }
76894861efa0: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    lower   = false
    numeric = false
    keepers = { a = "b" }
  }
76c800dafdd0: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_record" "mine" {
    zone_id = "0123456789abcdef0123456789abcdef" # assumed: from the debug log
    name    = "www"                              # assumed: from the debug log
    type    = "TXT"
    value   = "Hello"
    ttl     = 300
  }
79cd9d45149e: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name             = "lb.example.com"
    zone_id          = "00000000000000000000000000000003" # assumed: placeholder for var.zone
    default_pool_ids = ["example1"]                       # assumed: required
    fallback_pool_id = "example2"                         # assumed: required
  }
84661c9300bd: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name = azuread_application.app_2.display_name
    visibility   = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each     = local.teams
    display_name = "${azuread_application.app_1.display_name}-${each.key}"
    visibility   = var.stage == "prod" ? "Private" : each.value.visibility
  }
853a67ea91da: null
88b10b18cef6: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each     = local.teams
    display_name = "${azuread_application.app_1.display_name}-${each.key}"
    visibility   = var.stage == "prod" ? "Private" : each.value.visibility
  }
88d520c962e6: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    numeric = false
  }
8f028ec11396: null
8fc5cf71e04e: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"

    dynamic "required_resource_access" {
      for_each = ["one"]

      content {
        resource_app_id = required_resource_access.value

        dynamic "resource_access" {
          for_each = [{ kind = "Rule" }]
          iterator = it

          content {
            id   = "00000000-0000-0000-0000-000000000001"
            type = it.value.kind
          }
        }
      }
    }
  }
9030b27d73a1: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name = azuread_application.app_2.display_name
    visibility   = "Private"
  }

  variable "stage" {
    type    = string
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    description      = azuread_group.team_2.display_name
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
904cca27161e: null
93f6db1b90bb: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"
  }

  resource "azuread_group" "g" {
    display_name  = "example8" # assumed: placeholder
    mail_enabled  = true
    mail_nickname = "a.b"
  }
97315fd799aa: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "acme-${var.stage}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "acme-${var.stage}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = "${local.prefix}-2"
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    display_name     = "${local.prefix}-1-sales"
    security_enabled = true
    visibility       = "Private"
  }
98c282325339: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name = "example1" # assumed: placeholder for var.name
    visibility   = "Secret"
    theme        = "Blue"
  }
990400ff8939: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name    = "lb.example.com"
    zone_id = var.zone

    pop_pools {
      pop      = "FSD"
      pool_ids = ["example5"] # assumed: any other value
    }
    default_pool_ids = ["example1"] # assumed: required
    fallback_pool_id = "example2"   # assumed: required
  }

  variable "zone" {
    default = "00000000000000000000000000000003" # assumed: placeholder for var.zone
  }
99362c4a5d1f: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name             = "lb.example.com"
    zone_id          = var.zone
    default_pool_ids = ["example1"] # assumed: required
    fallback_pool_id = "example2"   # assumed: required
  }

  variable "zone" {
    default = "00000000000000000000000000000003" # assumed: placeholder for var.zone
  }
994a2f87fa13: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    numeric = false
  }
99b1da5680f8: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name = var.name
    visibility   = "Secret"
  }

  variable "name" {
    default = "example1" # assumed: placeholder for var.name
  }
9a50ae4edb4b: null
9f06e500fd00: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    upper   = false
    lower   = false
    numeric = false
  }
a39a084b7a1e: |
  terraform {
    required_providers {
      local = { source = "hashicorp/local", version = "2.2.2" }
    }
  }

  resource "local_file" "f" {
    filename = "f"
    content  = "a"
    source   = "b"
  }
a66f92739f85: |
  terraform {
    required_providers {
      aws = { source = "hashicorp/aws", version = "3.38.0" }
    }
  }

  resource "aws_iam_role" "it" {
    name               = "worker"
    assume_role_policy = local.assumed_var_policy # assumed: refers to a placeholder
  }

  provider "aws" {
    region = "us-east-1" # assumed: offline
  }

  locals {
    assumed_var_policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Deny", Action = "*", Resource = "*" }] }) # assumed: placeholder for var.policy
  }
a68a3a34e183: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
  }
adad16a5569c: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length = 8
    lower  = false
    upper  = false
  }
b0f3315ccea1: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    numeric = false
    special = false
  }
b2823167d94f: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    special = false
  }
b6940ba83914: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    lower   = false
    numeric = false
    special = false
  }
b8bc0581eafd: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length  = 8
    keepers = { pet = random_pet.it.id }
    lower   = false
    upper   = false
    numeric = false
    special = false
  }
bc854aef8423: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    numeric = false
    keepers = { a = "b" }
  }
c02288e7cff2: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "acme-${var.stage}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "acme-${var.stage}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = "${local.prefix}-2"
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    for_each         = { sales = { visibility = "Secret" } }
    display_name     = "${local.prefix}-1-${each.key}"
    security_enabled = true
    visibility       = "test" == "prod" ? "Private" : each.value.visibility
  }
c194cbb33d44: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_load_balancer" "it" {
    name    = "lb.example.com"
    zone_id = "00000000000000000000000000000003" # assumed: placeholder for var.zone

    pop_pools {
      pop      = "FSD"
      pool_ids = [var.pool]
    }
    default_pool_ids = ["example1"] # assumed: required
    fallback_pool_id = "example2"   # assumed: required
  }

  variable "pool" {
    default = "example4" # assumed: placeholder for var.pool
  }
c3839b0ce221: null
c55ee7783977: null
c58d15a651cc: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "faulty" {
    display_name = "acme-test-1-sales"
    visibility   = "Secret"
  }
c6d23b0ec87a: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name  = "example8" # assumed: placeholder
    mail_enabled  = true
    mail_nickname = "a.b"
  }
c8eacfea2b6b: null
ca19bcbce29e: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "acme-${var.stage}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "acme-${var.stage}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = "${local.prefix}-2"
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    display_name     = "${local.prefix}-1-sales"
    security_enabled = true
    visibility       = "test" == "prod" ? "Private" : "Secret"
  }
cc1331c98ef8: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    lower   = false
    numeric = false
  }
d07c0437dcc5: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    numeric = false
  }
d24391c130cb: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"

    api {
      requested_access_token_version = 2
    }

    web {
      homepage_url = "https://example.com/2"
    }
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    type    = string
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    description      = azuread_group.team_2.display_name
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
d24d3e76f61b: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "acme-${var.stage}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "acme-${var.stage}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = "${local.prefix}-2"
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    display_name     = "${local.prefix}-1-sales"
    security_enabled = true
    visibility       = "Secret"
  }
d4ae80888a3b: |
  terraform {
    required_providers {
      local = { source = "hashicorp/local", version = "2.2.2" }
    }
  }

  resource "local_file" "f" {
    filename = "f"
    content  = local.text
  }

  locals {
    text = null
  }
dcd014617dc2: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
dea88d02af22: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name     = var.name
    security_enabled = true
    visibility       = "Secret"
  }

  variable "name" {
    default = "example1" # assumed: placeholder for var.name
  }
e09c86dd6daf: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "it" {
    display_name = "a"

    dynamic "required_resource_access" {
      for_each = ["one"]

      content {
        resource_app_id = required_resource_access.value

        dynamic "resource_access" {
          for_each = [{ kind = "Rule" }, { kind = "Scope" }]
          iterator = it

          content {
            id   = "00000000-0000-0000-0000-000000000001"
            type = it.value.kind
          }
        }
      }
    }
  }
e1b43a7d10ee: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    lower   = false
    numeric = false
  }
e66fb8a644c8: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name = "example1" # assumed: placeholder for var.name
    visibility   = "Secret"
  }
ea76f6737ed3: |
  terraform {
    required_providers {
      cloudflare = { source = "cloudflare/cloudflare", version = "2.8.0" }
    }
  }

  resource "cloudflare_record" "mine" {
    zone_id = "0123456789abcdef0123456789abcdef" # assumed: from the debug log
    name    = "www"                              # assumed: from the debug log
    type    = "TXT"
    ttl     = 300
  }
eca704ed71e7: null
ecc683a220b0: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"

    web {
      homepage_url = "https://example.com/2"
    }
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    type    = string
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    description      = azuread_group.team_2.display_name
    security_enabled = true
    theme            = each.value.theme
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
eceb6f1b2e8d: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    lower   = false
    upper   = false
    special = false
  }
ed5d14b93a2f: |
  terraform {
    required_providers {
      tls = { source = "hashicorp/tls", version = "4.0.4" }
    }
  }

  resource "tls_private_key" "k" {
    algorithm   = "ECDSA"
    ecdsa_curve = "P224"
  }

  data "tls_public_key" "p" {
    private_key_openssh = tls_private_key.k.private_key_openssh
  }
ef7e9ea8317c: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  locals {
    prefix = "acme-test"
  }

  resource "azuread_group" "faulty" {
    display_name     = "${local.prefix}-1-sales"
    security_enabled = true
    visibility       = "Secret"
  }
f0baeead2043: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "faulty" {
    display_name     = "acme-test-1-sales"
    security_enabled = true
    visibility       = "Secret"
  }
f1b6f6a597a1: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_string" "it" {
    length  = 8
    special = false
    upper   = false
    lower   = false
    keepers = { a = "b" }
  }
f915335c81ab: |
  terraform {
    required_providers {
      local = { source = "hashicorp/local", version = "2.2.2" }
    }
  }

  resource "local_file" "it" {
    filename = "a.txt"
    content  = "hello"
  }
fa1bfebf6fbb: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length = 8
    lower  = false
    upper  = false
  }
fc68690e5c4f: null
fc86ac7dac5b: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_application" "app_1" {
    display_name = "${local.prefix}-1"
  }

  resource "azuread_application" "app_2" {
    display_name = "${local.prefix}-2"
  }

  resource "azuread_group" "team_2" {
    display_name     = azuread_application.app_2.display_name
    security_enabled = true
    visibility       = "Private"
  }

  variable "stage" {
    default = "test"
  }

  locals {
    prefix = "acme-${var.stage}"
    teams  = { sales = { visibility = "Secret", theme = "Blue" } }
  }

  resource "azuread_group" "faulty" {
    for_each         = local.teams
    display_name     = "${azuread_application.app_1.display_name}-${each.key}"
    security_enabled = true
    visibility       = var.stage == "prod" ? "Private" : each.value.visibility
  }
fd2979d9076f: |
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
fec1d85b4efb: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {
    length = 2
  }

  resource "random_string" "it" {
    length  = 8
    keepers = { pet = random_pet.it.id }
    lower   = false
    upper   = false
    numeric = false
    special = false
  }
ff1f9022ceb3: |
  terraform {
    required_providers {
      azuread = { source = "hashicorp/azuread", version = "2.32.0" }
    }
  }

  resource "azuread_group" "g" {
    display_name  = "example8" # assumed: placeholder
    mail_nickname = "a.b"
  }
ff27eb6aa064: |
  terraform {
    required_providers {
      random = { source = "hashicorp/random" }
    }
  }

  resource "random_pet" "it" {}

  resource "random_string" "it" {
    length = 8
    lower  = false
  }
