resource "random_password" "broker" {
  length           = 40
  override_special = "-+"

  keepers = {
    marker = var.rotation_marker # optional module input, null unless someone wants a new password
  }
}

# assumed: vault_generic_secret.broker left out: it belongs to another provider

provider "random" {
}

variable "rotation_marker" {
  default = null # assumed: tried as the trigger for var.rotation_marker
}

terraform {
  required_providers {
    random = { source = "hashicorp/random", version = "3.1.0" }
  }
}
