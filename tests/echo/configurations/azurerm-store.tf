provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_storage_account" "it" {
  name = "shopfiles"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  account_tier = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "it" {
  name = "files"
  storage_account_name = azurerm_storage_account.it.name
}
