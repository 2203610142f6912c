provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_log_analytics_workspace" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "PerGB2018"
  retention_in_days = 30
}

resource "azurerm_application_insights" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  application_type = "web"
}

resource "azurerm_user_assigned_identity" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
}

resource "azurerm_role_assignment" "it" {
  scope = azurerm_resource_group.it.id
  role_definition_name = "Reader"
  principal_id = azurerm_user_assigned_identity.it.principal_id
}

resource "azurerm_container_registry" "it" {
  name = "shopimages"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "Basic"
}

resource "azurerm_redis_cache" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  capacity = 0
  family = "C"
  sku_name = "Basic"
  redis_configuration {}
}

resource "azurerm_servicebus_namespace" "it" {
  name = "shop-bus"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "Standard"
}

resource "azurerm_servicebus_queue" "it" {
  name = "orders"
  namespace_id = azurerm_servicebus_namespace.it.id
}

resource "azurerm_container_app_environment" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  log_analytics_workspace_id = azurerm_log_analytics_workspace.it.id
}

resource "azurerm_container_app" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  container_app_environment_id = azurerm_container_app_environment.it.id
  revision_mode = "Single"
  template {
    container {
      name = "web"
      image = "nginx"
      cpu = 0.25
      memory = "0.5Gi"
    }
  }
}
