provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_key_vault" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  tenant_id = "00000000-0000-0000-0000-000000000001"
  sku_name = "standard"
}

resource "azurerm_key_vault_secret" "it" {
  name = "token"
  value = "hello"
  key_vault_id = azurerm_key_vault.it.id
}
