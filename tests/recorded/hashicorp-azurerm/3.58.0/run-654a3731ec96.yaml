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
    step2: |
      resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        network_interface_ids = [azurerm_network_interface.assumed.id]
        storage_os_disk {
          name = "main"
          create_option = "FromImage"
        }
        os_profile {
          computer_name = "main"
          admin_username = "example"
        }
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
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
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
  - action: plan
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    calls: &id003
    - *id001
    - *id002
  - action: plan
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    changes:
    - address: azurerm_virtual_machine.example
      resource: azurerm_virtual_machine
      action: replace
      differences:
      - path: [availability_set_id]
        after: (known after apply)
      - path: [id]
        before: '"/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2"'
        after: (known after apply)
      - path: [identity]
        before: '[]'
        after: (known after apply)
      - path: [license_type]
        after: (known after apply)
      - path: [os_profile, admin_password]
        after: '""'
        sensitive: true
      - path: [os_profile, admin_username]
        after: '"example"'
        sensitive: true
      - path: [os_profile, computer_name]
        after: '"main"'
        sensitive: true
      - path: [os_profile, custom_data]
        after: (known after apply)
        sensitive: true
      - path: [storage_data_disk]
        before: '[]'
        after: (known after apply)
      - path: [storage_image_reference]
        before: '[]'
        after: (known after apply)
      - path: [storage_os_disk, caching]
        before: '""'
        after: (known after apply)
      - path: [storage_os_disk, disk_size_gb]
        before: '0'
        after: (known after apply)
      - path: [storage_os_disk, image_uri]
        before: '""'
      - path: [storage_os_disk, managed_disk_id]
        before: '""'
        after: (known after apply)
      - path: [storage_os_disk, managed_disk_type]
        before: '""'
        after: (known after apply)
      - path: [storage_os_disk, os_type]
        before: '""'
        after: (known after apply)
      - path: [storage_os_disk, vhd_uri]
        before: '""'
      - path: [tags]
        before: '{}'
      - path: [zones]
        before: '[]'
      forced_by:
      - [os_profile]
    calls: *id003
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
      - path: [os_profile, admin_password]
        after: '""'
      - path: [os_profile, admin_username]
        after: '"example"'
      - path: [os_profile, computer_name]
        after: '"main"'
      - path: [os_profile, custom_data]
        after: '""'
    calls:
    - name: DELETE /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {}
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
        {"location":"westeurope","properties":{"hardwareProfile":{"vmSize":"Standard_D2s_v3"},"networkProfile":{"networkInterfaces":[{"id":"/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11","properties":{"primary":false}}]},"osProfile":{"computerName":"main","adminUsername":"example","linuxConfiguration":{"disablePasswordAuthentication":false}},"storageProfile":{"osDisk":{"name":"main","writeAcceleratorEnabled":false,"createOption":"FromImage"}}},"tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "westeurope", "properties": {"hardwareProfile": {"vmSize": "Standard_D2s_v3"}, "networkProfile": {"networkInterfaces": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "properties": {"primary": false}}]}, "osProfile": {"computerName": "main", "adminUsername": "example", "linuxConfiguration": {"disablePasswordAuthentication": false}}, "storageProfile": {"osDisk": {"name": "main", "writeAcceleratorEnabled": false, "createOption": "FromImage"}}, "provisioningState": "Succeeded", "timeCreated": "2020-02-02T02:02:02Z"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2", "name": "example2", "type": "Microsoft.Compute/virtualMachines", "resources": [], "managedBy": "", "etag": ""}
    - *id001
    - &id004
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2?api-version=2022-08-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "westeurope", "properties": {"hardwareProfile": {"vmSize": "Standard_D2s_v3"}, "networkProfile": {"networkInterfaces": [{"id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example12/providers/Microsoft.Network/networkInterfaces/example11", "properties": {"primary": false}}]}, "osProfile": {"computerName": "main", "adminUsername": "example", "linuxConfiguration": {"disablePasswordAuthentication": false}}, "storageProfile": {"osDisk": {"name": "main", "writeAcceleratorEnabled": false, "createOption": "FromImage"}}, "provisioningState": "Succeeded", "timeCreated": "2020-02-02T02:02:02Z"}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example3/providers/Microsoft.Compute/virtualMachines/example2", "name": "example2", "type": "Microsoft.Compute/virtualMachines", "resources": [], "managedBy": "", "etag": ""}
    began: true
  - action: plan
    exit_status: 0
    planned: [azurerm_network_interface, azurerm_virtual_machine]
    calls:
    - *id001
    - *id004
