provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_kubernetes_cluster" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  dns_prefix = "shop"
  default_node_pool {
    name = "main"
    node_count = 1
    vm_size = "Standard_D2_v2"
  }
  identity {
    type = "SystemAssigned"
  }
}

resource "azurerm_kubernetes_cluster_node_pool" "it" {
  name = "more"
  kubernetes_cluster_id = azurerm_kubernetes_cluster.it.id
  vm_size = "Standard_D2_v2"
  node_count = 1
}
