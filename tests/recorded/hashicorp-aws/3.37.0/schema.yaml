resource_schemas aws_customer_gateway:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      bgp_asn: {type: string, required: true}
      device_name: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      ip_address: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      type: {type: string, required: true}
sections: [provider, resource_schemas, data_source_schemas]
