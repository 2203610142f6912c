sections: [provider, resource_schemas, ephemeral_resource_schemas]
