provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_managed_disk" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  storage_account_type = "Standard_LRS"
  create_option = "Empty"
  disk_size_gb = 10
}

resource "azurerm_route_table" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  route {
    name = "a"
    address_prefix = "10.1.0.0/16"
    next_hop_type = "VnetLocal"
  }
}

resource "azurerm_lb" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  sku = "Standard"
  frontend_ip_configuration {
    name = "a"
    public_ip_address_id = "${azurerm_resource_group.it.id}/providers/Microsoft.Network/publicIPAddresses/a"
  }
}

resource "azurerm_lb_backend_address_pool" "it" {
  name = "shop"
  loadbalancer_id = azurerm_lb.it.id
}

resource "azurerm_dns_zone" "it" {
  name = "shop.example.com"
  resource_group_name = azurerm_resource_group.it.name
}

resource "azurerm_dns_a_record" "it" {
  name = "www"
  resource_group_name = azurerm_resource_group.it.name
  zone_name = azurerm_dns_zone.it.name
  ttl = 300
  records = ["10.0.0.1"]
}

resource "azurerm_monitor_action_group" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  short_name = "shop"
  email_receiver {
    name = "a"
    email_address = "a@example.com"
  }
}

resource "azurerm_monitor_metric_alert" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  scopes = [azurerm_lb.it.id]
  criteria {
    metric_namespace = "a"
    metric_name = "b"
    aggregation = "Total"
    operator = "GreaterThan"
    threshold = 5
  }
}

resource "azurerm_data_factory" "it" {
  name = "shop-df"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
}

resource "azurerm_cdn_frontdoor_profile" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  sku_name = "Standard_AzureFrontDoor"
}
