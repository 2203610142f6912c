sections: [provider, resource_schemas, data_source_schemas, functions]
