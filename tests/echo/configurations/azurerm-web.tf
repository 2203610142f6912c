provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_service_plan" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  os_type = "Linux"
  sku_name = "B1"
}

resource "azurerm_linux_web_app" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  service_plan_id = azurerm_service_plan.it.id
  app_settings = {
    A = "b"
  }
  site_config {
    application_stack {
      node_version = "18-lts"
    }
  }
}

resource "azurerm_linux_function_app" "it" {
  name = "jobs"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  service_plan_id = azurerm_service_plan.it.id
  storage_account_name = "shopfiles"
  storage_account_access_key = "ZWNobw=="
  site_config {}
}
