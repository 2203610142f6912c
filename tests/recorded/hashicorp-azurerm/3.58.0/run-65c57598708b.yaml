asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_redis_cache" "carts" {
        name                = join("-", [var.app, "cache"])
        location            = var.location
        resource_group_name = var.group
        capacity            = var.capacity
        family              = var.family
        sku_name            = var.sku

        redis_configuration{
          maxmemory_policy = "volatile-lru" # assumed: the edit
        }
      }

      provider "azurerm" {
      }

      variable "app" {
        default = "alt47" # assumed: placeholder for var.app
      }

      variable "location" {
        default = "westeurope" # assumed: placeholder for var.location
      }

      variable "group" {
        default = "alt42" # assumed: placeholder for var.group
      }

      variable "capacity" {
        default = 43 # assumed: placeholder for var.capacity
      }

      variable "family" {
        default = "C" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "Basic" # assumed: placeholder for var.sku
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
    step2: |
      resource "azurerm_redis_cache" "carts" {
        name                = join("-", [var.app, "cache"])
        location            = var.location
        resource_group_name = var.group
        capacity            = var.capacity
        family              = var.family
        sku_name            = var.sku

        redis_configuration{
          maxmemory_policy = "allkeys-lfu" # assumed: the edit
        }
      }

      provider "azurerm" {
      }

      variable "app" {
        default = "alt47" # assumed: placeholder for var.app
      }

      variable "location" {
        default = "westeurope" # assumed: placeholder for var.location
      }

      variable "group" {
        default = "alt42" # assumed: placeholder for var.group
      }

      variable "capacity" {
        default = 43 # assumed: placeholder for var.capacity
      }

      variable "family" {
        default = "C" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "Basic" # assumed: placeholder for var.sku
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
    planned: [azurerm_redis_cache]
    calls:
    - name: PUT /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
        {"identity":{"type":"None","userAssignedIdentities":null},"location":"westeurope","properties":{"enableNonSslPort":false,"minimumTlsVersion":"1.2","publicNetworkAccess":"Enabled","redisConfiguration":{"maxmemory-policy":"volatile-lru"},"sku":{"capacity":43,"family":"C","name":"Basic"}},"tags":{}}
        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 43, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "alt47-cache.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache", "name": "alt47-cache", "type": "Microsoft.Cache/redis"}
    - name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01

        Content-Type: application/json; charset=utf-8
        Odata-Maxversion: 4.0
        Odata-Version: 4.0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 43, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "alt47-cache.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache", "name": "alt47-cache", "type": "Microsoft.Cache/redis"}
    - &id001
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "volatile-lru"}, "sku": {"capacity": 43, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "alt47-cache.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache", "name": "alt47-cache", "type": "Microsoft.Cache/redis"}
    - &id002
      name: POST /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/listKeys?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/listKeys?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"primaryKey": "ZWNobw==", "secondaryKey": "ZWNobw=="}
    - &id003
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/patchSchedules/default?api-version=2022-06-01
      status: 404
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/patchSchedules/default?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": "ResourceNotFound", "message": "The resource /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/patchSchedules/default was not found."}}
    began: true
  - action: plan
    exit_status: 0
    planned: [azurerm_redis_cache]
    calls: &id004
    - *id001
    - *id002
    - *id003
  - action: plan
    exit_status: 0
    planned: [azurerm_redis_cache]
    changes:
    - address: azurerm_redis_cache.carts
      resource: azurerm_redis_cache
      differences:
      - path: [redis_configuration, maxmemory_policy]
        before: '"volatile-lru"'
        after: '"allkeys-lfu"'
    calls: *id004
  - action: apply
    exit_status: 0
    planned: [azurerm_redis_cache]
    changes:
    - address: azurerm_redis_cache.carts
      resource: azurerm_redis_cache
      differences:
      - path: [redis_configuration, maxmemory_policy]
        before: '"volatile-lru"'
        after: '"allkeys-lfu"'
      - path: [tags]
        after: '{}'
      - path: [tenant_settings]
        after: '{}'
      - path: [zones]
        after: '[]'
    calls:
    - name: PATCH /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
        {"properties":{"enableNonSslPort":false,"minimumTlsVersion":"1.2","redisConfiguration":{"aof-backup-enabled":"false","maxmemory-policy":"allkeys-lfu","rdb-backup-enabled":"false"},"sku":{"capacity":43,"family":"C","name":"Basic"}},"tags":{}}
        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "allkeys-lfu", "aof-backup-enabled": "false", "rdb-backup-enabled": "false"}, "sku": {"capacity": 43, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "alt47-cache.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache", "name": "alt47-cache", "type": "Microsoft.Cache/redis"}
    - name: DELETE /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/patchSchedules/default?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache/patchSchedules/default?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Azure-AsyncOperation: https://management.azure.com/echo/operations/done?api-version=2020-02-02
        Retry-After: 0
        {}
    - &id005
      name: GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01
      status: 200
      request: |
        /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache?api-version=2022-06-01

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"identity": {"type": "None"}, "location": "westeurope", "properties": {"enableNonSslPort": false, "minimumTlsVersion": "1.2", "publicNetworkAccess": "Enabled", "redisConfiguration": {"maxmemory-policy": "allkeys-lfu", "aof-backup-enabled": "false", "rdb-backup-enabled": "false"}, "sku": {"capacity": 43, "family": "C", "name": "Basic"}, "provisioningState": "Succeeded", "hostName": "alt47-cache.echo.example.com", "port": 0, "sslPort": 0, "linkedServers": [], "instances": [], "privateEndpointConnections": []}, "tags": {}, "id": "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/alt42/providers/Microsoft.Cache/redis/alt47-cache", "name": "alt47-cache", "type": "Microsoft.Cache/redis"}
    - *id002
    - *id003
    began: true
  - action: plan
    exit_status: 0
    planned: [azurerm_redis_cache]
    calls:
    - *id005
    - *id002
    - *id003
