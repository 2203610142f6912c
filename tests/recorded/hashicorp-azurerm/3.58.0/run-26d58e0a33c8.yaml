asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        network_interface_ids = [azurerm_network_interface.assumed.id]
        storage_os_disk {
          name = "main"
          create_option = "FromImage"
        }
        # assumed: os_profile is not there in this step
        os_profile_linux_config { disable_password_authentication = false }
        location = "westeurope" # assumed: required
        name = "example2" # assumed: required
        resource_group_name = "example3" # assumed: required
        vm_size = "Standard_D2s_v3" # assumed: required
      }

      resource "azurerm_network_interface" "assumed" { # assumed: an apply needs it
        ip_configuration {
          name = "main"
          private_ip_address_allocation = "Dynamic"
          subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/example/subnets/example"
        }
        location = "westeurope" # assumed: required
        name = "example11" # assumed: required
        resource_group_name = "example12" # assumed: required
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    calls:
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11?api-version=2022-07-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11?api-version=2022-07-01
        {"location":"westeurope","properties":{"enableAcceleratedNetworking":false,"enableIPForwarding":false,"ipConfigurations":[{"name":"main","properties":{"primary":false,"privateIPAddressVersion":"IPv4","privateIPAllocationMethod":"Dynamic","subnet":{"id":"/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/example/subnets/example"}}}]},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "westeurope", "properties": {"enableAcceleratedNetworking": false, "enableIPForwarding": false, "ipConfigurations": [{"name": "main", "properties": {"primary": false, "privateIPAddressVersion": "IPv4", "privateIPAllocationMethod": "Dynamic", "subnet": {"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/example/subnets/example"}, "privateIPAddress": "10.0.0.1", "provisioningState": "Succeeded"}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11/ipConfigurations/main"}], "tapConfigurations": [], "macAddress": "", "primary": false, "vnetEncryptionSupported": false, "defaultOutboundConnectivityEnabled": false, "hostedWorkloads": [], "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "name": "example11", "type": "Microsoft.Network/networkInterfaces", "etag": ""}
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
        {"location":"westeurope","properties":{"hardwareProfile":{"vmSize":"Standard_D2s_v3"},"networkProfile":{"networkInterfaces":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11","properties":{"primary":false}}]},"storageProfile":{"osDisk":{"name":"main","writeAcceleratorEnabled":false,"createOption":"FromImage"}}},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "westeurope", "properties": {"hardwareProfile": {"vmSize": "Standard_D2s_v3"}, "networkProfile": {"networkInterfaces": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "properties": {"primary": false}}]}, "storageProfile": {"osDisk": {"name": "main", "writeAcceleratorEnabled": false, "createOption": "FromImage"}}, "provisioningState": "Succeeded", "timeCreated": "2020-02-02T02:02:02Z"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2", "name": "example2", "type": "Microsoft.Compute/virtualMachines", "resources": [], "managedBy": "", "etag": ""}
    - &id001
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11?api-version=2022-07-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11?api-version=2022-07-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "westeurope", "properties": {"enableAcceleratedNetworking": false, "enableIPForwarding": false, "ipConfigurations": [{"name": "main", "properties": {"primary": false, "privateIPAddressVersion": "IPv4", "privateIPAllocationMethod": "Dynamic", "subnet": {"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/example/subnets/example"}, "privateIPAddress": "10.0.0.1", "provisioningState": "Succeeded"}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11/ipConfigurations/main"}], "tapConfigurations": [], "macAddress": "", "primary": false, "vnetEncryptionSupported": false, "defaultOutboundConnectivityEnabled": false, "hostedWorkloads": [], "provisioningState": "Succeeded"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "name": "example11", "type": "Microsoft.Network/networkInterfaces", "etag": ""}
    - &id002
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "westeurope", "properties": {"hardwareProfile": {"vmSize": "Standard_D2s_v3"}, "networkProfile": {"networkInterfaces": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "properties": {"primary": false}}]}, "storageProfile": {"osDisk": {"name": "main", "writeAcceleratorEnabled": false, "createOption": "FromImage"}}, "provisioningState": "Succeeded", "timeCreated": "2020-02-02T02:02:02Z"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2", "name": "example2", "type": "Microsoft.Compute/virtualMachines", "resources": [], "managedBy": "", "etag": ""}
    began: true
  - &id004
    action: plan
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    calls: &id003
    - *id001
    - *id002
  - action: apply
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    changes:
    - address: azurerm_network_interface.assumed
      resource: azurerm_network_interface
      differences:
      - path: [tags]
        after: '{}'
    - address: azurerm_virtual_machine.example
      resource: azurerm_virtual_machine
      differences:
      - path: [storage_data_disk]
        after: '[]'
      - path: [tags]
        after: '{}'
      - path: [zones]
        after: '[]'
    calls: *id003
  - *id004
