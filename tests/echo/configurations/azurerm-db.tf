provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_mssql_server" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  version = "12.0"
  administrator_login = "shop"
  administrator_login_password = "Pa55-example-w0rd!"
}

resource "azurerm_mssql_database" "it" {
  name = "orders"
  server_id = azurerm_mssql_server.it.id
  sku_name = "S0"
}

resource "azurerm_postgresql_flexible_server" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  version = "14"
  administrator_login = "shop"
  administrator_password = "Pa55-example-w0rd!"
  sku_name = "B_Standard_B1ms"
  storage_mb = 32768
}

resource "azurerm_cosmosdb_account" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  offer_type = "Standard"
  consistency_policy {
    consistency_level = "Session"
  }
  geo_location {
    location = "westeurope"
    failover_priority = 0
  }
}
