provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "it" {
  name = "shop"
  location = "westeurope"
}

resource "azurerm_virtual_network" "it" {
  name = "shop"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  address_space = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  virtual_network_name = azurerm_virtual_network.it.name
  address_prefixes = ["10.0.1.0/24"]
}

resource "azurerm_network_security_group" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
}

resource "azurerm_network_security_rule" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  network_security_group_name = azurerm_network_security_group.it.name
  priority = 100
  direction = "Inbound"
  access = "Allow"
  protocol = "Tcp"
  source_port_range = "*"
  destination_port_range = "80"
  source_address_prefix = "*"
  destination_address_prefix = "*"
}

resource "azurerm_public_ip" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  allocation_method = "Static"
  sku = "Standard"
}

resource "azurerm_network_interface" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  ip_configuration {
    name = "a"
    subnet_id = azurerm_subnet.it.id
    private_ip_address_allocation = "Dynamic"
  }
}

resource "azurerm_linux_virtual_machine" "it" {
  name = "web"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  size = "Standard_B1s"
  admin_username = "shop"
  admin_password = "Pa55-example-w0rd!"
  disable_password_authentication = false
  network_interface_ids = [azurerm_network_interface.it.id]
  os_disk {
    caching = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
  source_image_reference {
    publisher = "Canonical"
    offer = "ubuntu"
    sku = "22_04-lts"
    version = "latest"
  }
}

resource "azurerm_virtual_machine" "it" {
  name = "old"
  resource_group_name = azurerm_resource_group.it.name
  location = "westeurope"
  vm_size = "Standard_B1s"
  network_interface_ids = [azurerm_network_interface.it.id]
  storage_os_disk {
    name = "os"
    create_option = "FromImage"
    managed_disk_type = "Standard_LRS"
  }
  os_profile {
    computer_name = "old"
    admin_username = "shop"
    admin_password = "Pa55-example-w0rd!"
  }
  os_profile_linux_config {
    disable_password_authentication = false
  }
}

resource "azurerm_private_dns_zone" "it" {
  name = "shop.internal"
  resource_group_name = azurerm_resource_group.it.name
}
