provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_eventhub_namespace" "it" {
  name = "shop-hub"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "Standard"
}

resource "azurerm_eventhub" "it" {
  name = "orders"
  namespace_id = azurerm_eventhub_namespace.it.id
  partition_count = 2
  message_retention = 1
}

resource "azurerm_cognitive_account" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  kind = "OpenAI"
  sku_name = "S0"
}

resource "azurerm_api_management" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  publisher_name = "Shop"
  publisher_email = "a@example.com"
  sku_name = "Developer_1"
}

resource "azurerm_recovery_services_vault" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "Standard"
}

resource "azurerm_monitor_diagnostic_setting" "it" {
  name = "shop"
  target_resource_id = azurerm_eventhub_namespace.it.id
  storage_account_id = "${azurerm_resource_group.it.id}/providers/Microsoft.Storage/storageAccounts/shop"
  enabled_log {
    category = "Audit"
  }
}

resource "azurerm_container_group" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  os_type = "Linux"
  container {
    name = "web"
    image = "nginx"
    cpu = 1
    memory = 1
    ports {
      port = 80
    }
  }
}

resource "azurerm_firewall_policy" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
}
