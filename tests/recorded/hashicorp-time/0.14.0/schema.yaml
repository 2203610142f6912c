sections: [provider, resource_schemas, functions]
