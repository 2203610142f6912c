asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_redis_cache" "tokens" {
        name                = "${local.assumed_var_settings_stage}-tokens" # assumed: refers to a placeholder
        location            = azurerm_resource_group.platform.location
        resource_group_name = azurerm_resource_group.platform.name
        capacity            = 0
        family              = "C"
        sku_name            = "Basic"
        minimum_tls_version = "1.2"
        tags                = local.tags

        redis_configuration {
        }

      }

      resource "azurerm_resource_group" "platform" { # assumed: an apply needs it
        location = "westeurope" # assumed: required
        name = "example6" # assumed: required
      }

      provider "azurerm" {
      }

      locals {
        assumed_var_settings_stage = "example4" # assumed: placeholder for var.settings.stage
        tags = { example3 = "example3" } # assumed: placeholder for local.tags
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
    planned: [azurerm_resource_group, azurerm_redis_cache]
    calls:
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6?api-version=2020-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6?api-version=2020-06-01
        {"location":"westeurope","tags":{}}
        Content-Type: application/json; charset=utf-8
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"location": "westeurope", "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6", "name": "example6", "properties": {"provisioningState": "Succeeded"}}
    - &id001
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6?api-version=2020-06-01
      status: 200
      request: |+
        /subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6?api-version=2020-06-01

      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"location": "westeurope", "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourcegroups/example6", "name": "example6", "properties": {"provisioningState": "Succeeded"}}
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01
        {"identity":{"type":"None","userAssignedIdentities":null},"location":"westeurope","properties":{"enableNonSslPort":false,"minimumTlsVersion":"1.2","publicNetworkAccess":"Enabled","redisConfiguration":{"maxmemory-policy":"volatile-lru"},"sku":{"capacity":0,"family":"C","name":"Basic"}},"tags":{"example3":"example3"}}
        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 0, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "example4-tokens.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {"example3": "example3"}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens", "name": "example4-tokens", "type": "Microsoft.Cache/redis"}
    - name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01

        Content-Type: application/json; charset=utf-8
        Odata-Maxversion: 4.0
        Odata-Version: 4.0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 0, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "example4-tokens.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {"example3": "example3"}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens", "name": "example4-tokens", "type": "Microsoft.Cache/redis"}
    - &id002
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 0, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "example4-tokens.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {"example3": "example3"}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens", "name": "example4-tokens", "type": "Microsoft.Cache/redis"}
    - &id003
      name: POST /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens/listKeys?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens/listKeys?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"primaryKey": "ZWNobw==", "secondaryKey": "ZWNobw=="}
    - &id004
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens/patchSchedules/default?api-version=2022-06-01
      status: 404
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens/patchSchedules/default?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": "ResourceNotFound", "message": "The resource /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example6/providers/Microsoft.Cache/redis/example4-tokens/patchSchedules/default was not found."}}
    began: true
  - &id006
    action: plan
    exit_status: 0
    planned: [azurerm_resource_group, azurerm_redis_cache]
    calls: &id005
    - *id001
    - *id002
    - *id003
    - *id004
  - action: apply
    exit_status: 0
    planned: [azurerm_resource_group, azurerm_redis_cache]
    changes:
    - address: azurerm_redis_cache.tokens
      resource: azurerm_redis_cache
      differences:
      - path: [tenant_settings]
        after: '{}'
      - path: [zones]
        after: '[]'
    - address: azurerm_resource_group.platform
      resource: azurerm_resource_group
      differences:
      - path: [tags]
        after: '{}'
    calls: *id005
  - *id006
