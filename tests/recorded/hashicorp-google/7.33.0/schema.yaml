sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, list_resource_schemas, functions, resource_identity_schemas]
