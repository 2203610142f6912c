sections: [provider, resource_schemas]
