data_source_schemas aws_ecs_clustr: null
resource_schemas aws_ecs_clustr: null
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, list_resource_schemas, functions, resource_identity_schemas, action_schemas]
