resource_schemas time_rotating:
  version: 0
  block:
    attributes:
      day: {type: number, computed: true}
      hour: {type: number, computed: true}
      id: {type: string, optional: true, computed: true}
      minute: {type: number, computed: true}
      month: {type: number, computed: true}
      rfc3339: {type: string, optional: true, computed: true}
      rotation_days: {type: number, optional: true}
      rotation_hours: {type: number, optional: true}
      rotation_minutes: {type: number, optional: true}
      rotation_months: {type: number, optional: true}
      rotation_rfc3339: {type: string, optional: true, computed: true}
      rotation_years: {type: number, optional: true}
      second: {type: number, computed: true}
      triggers:
        type: [map, string]
        optional: true
      unix: {type: number, computed: true}
      year: {type: number, computed: true}
sections: [provider, resource_schemas]
