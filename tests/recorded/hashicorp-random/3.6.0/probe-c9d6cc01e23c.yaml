asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe2" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe3" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe4" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe5" {
    }
    resource "random_pet" "probe6" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe7" {
    }
    resource "random_pet" "probe8" {
      length = 3
    }
    resource "random_pet" "probe9" {
      length = 2
    }
    resource "random_pet" "probe10" {
      prefix = "example32"
    }
    resource "random_pet" "probe11" {
      prefix = "example31"
    }
    resource "random_pet" "probe12" {
    }
    resource "random_pet" "probe13" {
      prefix = "example31"
    }
    resource "random_pet" "probe14" {
      separator = "example26"
    }
    resource "random_pet" "probe15" {
      separator = "example25"
    }
    resource "random_bytes" "probe16" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_bytes" "probe17" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_bytes" "probe18" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_bytes" "probe19" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_bytes" "probe20" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_bytes" "probe21" {
      length = 103
    }
    resource "random_bytes" "probe22" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_bytes" "probe23" {
      length = 103
    }
    resource "random_bytes" "probe24" {
      length = 104
    }
    resource "random_id" "probe25" {
      byte_length = 108
    }
    resource "random_id" "probe26" {
      byte_length = 107
    }
    resource "random_id" "probe27" {
      byte_length = 107
      keepers     = { example25 = "example26" }
    }
    resource "random_id" "probe28" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe29" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe30" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe31" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe32" {
      byte_length = 107
    }
    resource "random_id" "probe33" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe34" {
      byte_length = 107
      prefix      = "example32"
    }
    resource "random_id" "probe35" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_id" "probe36" {
      byte_length = 107
    }
    resource "random_id" "probe37" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe38" {
      keepers = { example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe39" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe40" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe41" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe42" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe43" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe44" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe45" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe46" {
      max = 1003
      min = 17
    }
    resource "random_integer" "probe47" {
      max = 1002
      min = 18
    }
    resource "random_integer" "probe48" {
      max  = 1002
      min  = 17
      seed = "example8"
    }
    resource "random_integer" "probe49" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_integer" "probe50" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe51" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_password" "probe52" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe53" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe54" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe55" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe56" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe57" {
      length = 103
    }
    resource "random_password" "probe58" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe59" {
      length = 103
    }
    resource "random_password" "probe60" {
      length = 104
    }
    resource "random_password" "probe61" {
      length = 103
      lower  = false
    }
    resource "random_password" "probe62" {
      length = 103
      lower  = true
    }
    resource "random_password" "probe63" {
      length    = 103
      min_lower = 27
    }
    resource "random_password" "probe64" {
      length    = 103
      min_lower = 26
    }
    resource "random_password" "probe65" {
      length      = 103
      min_numeric = 2
    }
    resource "random_password" "probe66" {
      length      = 103
      min_numeric = 1
    }
    resource "random_password" "probe67" {
      length      = 103
      min_special = 34
    }
    resource "random_password" "probe68" {
      length      = 103
      min_special = 33
    }
    resource "random_password" "probe69" {
      length    = 103
      min_upper = 32
    }
    resource "random_password" "probe70" {
      length    = 103
      min_upper = 31
    }
    resource "random_password" "probe71" {
      length = 103
      number = false
    }
    resource "random_password" "probe72" {
      length = 103
      number = true
    }
    resource "random_password" "probe73" {
      length  = 103
      numeric = false
    }
    resource "random_password" "probe74" {
      length  = 103
      numeric = true
    }
    resource "random_password" "probe75" {
      length           = 103
      override_special = "example15"
    }
    resource "random_password" "probe76" {
      length           = 103
      override_special = "example14"
    }
    resource "random_password" "probe77" {
      length = 103
    }
    resource "random_password" "probe78" {
      length           = 103
      override_special = "example14"
    }
    resource "random_password" "probe79" {
      length  = 103
      special = false
    }
    resource "random_password" "probe80" {
      length  = 103
      special = true
    }
    resource "random_password" "probe81" {
      length = 103
      upper  = false
    }
    resource "random_password" "probe82" {
      length = 103
      upper  = true
    }
    resource "random_shuffle" "probe83" {
      input = ["example33"]
    }
    resource "random_shuffle" "probe84" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe85" {
      input = ["example32", "example33"]
    }
    resource "random_shuffle" "probe86" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe87" {
      input = ["example32", "example33"]
    }
    resource "random_shuffle" "probe88" {
      input   = ["example32"]
      keepers = { example25 = "example26" }
    }
    resource "random_shuffle" "probe89" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe90" {
      input   = ["example32"]
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_shuffle" "probe91" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe92" {
      input   = ["example32"]
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_shuffle" "probe93" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe94" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe95" {
      input        = ["example32"]
      result_count = 24
    }
    resource "random_shuffle" "probe96" {
      input        = ["example32"]
      result_count = 23
    }
    resource "random_shuffle" "probe97" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe98" {
      input        = ["example32"]
      result_count = 23
    }
    resource "random_shuffle" "probe99" {
      input = ["example32"]
      seed  = "example8"
    }
    resource "random_shuffle" "probe100" {
      input = ["example32"]
      seed  = "example7"
    }
    resource "random_shuffle" "probe101" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe102" {
      input = ["example32"]
      seed  = "example7"
    }
    resource "random_string" "probe103" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe104" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe105" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe106" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe107" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe108" {
      length = 103
    }
    resource "random_string" "probe109" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe110" {
      length = 103
    }
    resource "random_string" "probe111" {
      length = 104
    }
    resource "random_string" "probe112" {
      length = 103
      lower  = false
    }
    resource "random_string" "probe113" {
      length = 103
      lower  = true
    }
    resource "random_string" "probe114" {
      length    = 103
      min_lower = 27
    }
    resource "random_string" "probe115" {
      length    = 103
      min_lower = 26
    }
    resource "random_string" "probe116" {
      length      = 103
      min_numeric = 2
    }
    resource "random_string" "probe117" {
      length      = 103
      min_numeric = 1
    }
    resource "random_string" "probe118" {
      length      = 103
      min_special = 34
    }
    resource "random_string" "probe119" {
      length      = 103
      min_special = 33
    }
    resource "random_string" "probe120" {
      length    = 103
      min_upper = 32
    }
    resource "random_string" "probe121" {
      length    = 103
      min_upper = 31
    }
    resource "random_string" "probe122" {
      length = 103
      number = false
    }
    resource "random_string" "probe123" {
      length = 103
      number = true
    }
    resource "random_string" "probe124" {
      length  = 103
      numeric = false
    }
    resource "random_string" "probe125" {
      length  = 103
      numeric = true
    }
    resource "random_string" "probe126" {
      length           = 103
      override_special = "example15"
    }
    resource "random_string" "probe127" {
      length           = 103
      override_special = "example14"
    }
    resource "random_string" "probe128" {
      length = 103
    }
    resource "random_string" "probe129" {
      length           = 103
      override_special = "example14"
    }
    resource "random_string" "probe130" {
      length  = 103
      special = false
    }
    resource "random_string" "probe131" {
      length  = 103
      special = true
    }
    resource "random_string" "probe132" {
      length = 103
      upper  = false
    }
    resource "random_string" "probe133" {
      length = 103
      upper  = true
    }
    resource "random_uuid" "probe134" {
      keepers = { example25 = "example26" }
    }
    resource "random_uuid" "probe135" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe136" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe137" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe138" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe139" {
    }
    resource "random_uuid" "probe140" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe141" {
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe8", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe10", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe14", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_bytes", "name": "probe16", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe17", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe18", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe19", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe20", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe21", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe22", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe23", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe24", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_id", "name": "probe25", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe26", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe27", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe28", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe29", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe30", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe31", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe32", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe33", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe34", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe35", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe36", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe37", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe38", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe39", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe40", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe41", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe42", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe43", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe44", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe45", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe46", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe47", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe48", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe49", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe50", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe51", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_password", "name": "probe52", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe53", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe54", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe55", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe56", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe57", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe58", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe59", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe60", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe61", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe62", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe63", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe64", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe65", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe66", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe67", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe68", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe69", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe70", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe71", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe72", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe73", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe74", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe75", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe76", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe77", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe78", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe79", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe80", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe81", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe82", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe83", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe84", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe85", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe86", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32", "example33"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe87", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32", "example33"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe88", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe89", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe90", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe91", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25", "other_example25": "example26"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe92", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25", "other_example25": "example26"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe93", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe94", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe95", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": 23, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe96", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": 23, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe97", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": 23, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe98", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe99", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": "example7", "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe100", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": "example7", "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe101", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": "example7", "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe102", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe103", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe104", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe105", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe106", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe107", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe108", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe109", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe110", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe111", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe112", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe113", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe114", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe115", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe116", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe117", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe118", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe119", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe120", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe121", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe122", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe123", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe124", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe125", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe126", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe127", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe128", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe129", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe130", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe131", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe132", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe133", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe134", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe135", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe136", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe137", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe138", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe139", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe140", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe141", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: false
run 1:
  planned:
  - address: random_bytes.probe16
    mode: managed
    type: random_bytes
    name: probe16
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after:
        keepers: {example25: example26}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_bytes.probe17
    mode: managed
    type: random_bytes
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after_unknown: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_bytes.probe18
    mode: managed
    type: random_bytes
    name: probe18
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_bytes.probe19
    mode: managed
    type: random_bytes
    name: probe19
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        base64: null
        hex: null
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after:
        keepers: {example25: example25}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_bytes.probe20
    mode: managed
    type: random_bytes
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        base64: null
        hex: null
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after:
        base64: null
        hex: null
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after_unknown: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_bytes.probe21
    mode: managed
    type: random_bytes
    name: probe21
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after: {keepers: null, length: 103}
      after_unknown: {base64: true, hex: true}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive: {base64: true, hex: true}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_bytes.probe22
    mode: managed
    type: random_bytes
    name: probe22
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {base64: null, hex: null, keepers: null, length: 103}
      after:
        keepers: {example25: example25}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive: {base64: true, hex: true}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_bytes.probe23
    mode: managed
    type: random_bytes
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {base64: null, hex: null, keepers: null, length: 103}
      after: {base64: null, hex: null, keepers: null, length: 103}
      after_unknown: {}
      before_sensitive: {base64: true, hex: true}
      after_sensitive: {base64: true, hex: true}
  - address: random_bytes.probe24
    mode: managed
    type: random_bytes
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {base64: null, hex: null, keepers: null, length: 103}
      after: {keepers: null, length: 104}
      after_unknown: {base64: true, hex: true}
      before_sensitive: {base64: true, hex: true}
      after_sensitive: {base64: true, hex: true}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_id.probe25
    mode: managed
    type: random_id
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {byte_length: 108, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [byte_length]
    action_reason: replace_because_cannot_update
  - address: random_id.probe26
    mode: managed
    type: random_id
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_id.probe27
    mode: managed
    type: random_id
    name: probe27
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after:
        byte_length: 107
        keepers: {example25: example26}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe28
    mode: managed
    type: random_id
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_id.probe29
    mode: managed
    type: random_id
    name: probe29
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after:
        byte_length: 107
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe30
    mode: managed
    type: random_id
    name: probe30
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after:
        byte_length: 107
        keepers: {example25: example25}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe31
    mode: managed
    type: random_id
    name: probe31
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_id.probe32
    mode: managed
    type: random_id
    name: probe32
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe33
    mode: managed
    type: random_id
    name: probe33
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after:
        byte_length: 107
        keepers: {example25: example25}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe34
    mode: managed
    type: random_id
    name: probe34
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {byte_length: 107, keepers: null, prefix: example32}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_id.probe35
    mode: managed
    type: random_id
    name: probe35
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_id.probe36
    mode: managed
    type: random_id
    name: probe36
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_id.probe37
    mode: managed
    type: random_id
    name: probe37
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {byte_length: 107, keepers: null, prefix: example31}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe38
    mode: managed
    type: random_integer
    name: probe38
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example26}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe39
    mode: managed
    type: random_integer
    name: probe39
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_integer.probe40
    mode: managed
    type: random_integer
    name: probe40
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe41
    mode: managed
    type: random_integer
    name: probe41
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example25}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe42
    mode: managed
    type: random_integer
    name: probe42
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_integer.probe43
    mode: managed
    type: random_integer
    name: probe43
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe44
    mode: managed
    type: random_integer
    name: probe44
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after:
        keepers: {example25: example25}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe45
    mode: managed
    type: random_integer
    name: probe45
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe46
    mode: managed
    type: random_integer
    name: probe46
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1003, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [max]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe47
    mode: managed
    type: random_integer
    name: probe47
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1002, min: 18, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe48
    mode: managed
    type: random_integer
    name: probe48
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {keepers: null, max: 1002, min: 17, seed: example8}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe49
    mode: managed
    type: random_integer
    name: probe49
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe50
    mode: managed
    type: random_integer
    name: probe50
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe51
    mode: managed
    type: random_integer
    name: probe51
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1002, min: 17, seed: example7}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_password.probe52
    mode: managed
    type: random_password
    name: probe52
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe53
    mode: managed
    type: random_password
    name: probe53
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after_unknown: {}
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
  - address: random_password.probe54
    mode: managed
    type: random_password
    name: probe54
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe55
    mode: managed
    type: random_password
    name: probe55
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: &id001
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe56
    mode: managed
    type: random_password
    name: probe56
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: *id001
      after: *id001
      after_unknown: {}
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
  - address: random_password.probe57
    mode: managed
    type: random_password
    name: probe57
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe58
    mode: managed
    type: random_password
    name: probe58
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe59
    mode: managed
    type: random_password
    name: probe59
    provider_name: registry.terraform.io/hashicorp/random
    change: &id002
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe60
    mode: managed
    type: random_password
    name: probe60
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 104, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_password.probe61
    mode: managed
    type: random_password
    name: probe61
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: false, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [lower]
    action_reason: replace_because_cannot_update
  - address: random_password.probe62
    mode: managed
    type: random_password
    name: probe62
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_password.probe63
    mode: managed
    type: random_password
    name: probe63
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 27, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_lower]
    action_reason: replace_because_cannot_update
  - address: random_password.probe64
    mode: managed
    type: random_password
    name: probe64
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe65
    mode: managed
    type: random_password
    name: probe65
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 2, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_numeric]
    action_reason: replace_because_cannot_update
  - address: random_password.probe66
    mode: managed
    type: random_password
    name: probe66
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe67
    mode: managed
    type: random_password
    name: probe67
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 34, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe68
    mode: managed
    type: random_password
    name: probe68
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe69
    mode: managed
    type: random_password
    name: probe69
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 32, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_upper]
    action_reason: replace_because_cannot_update
  - address: random_password.probe70
    mode: managed
    type: random_password
    name: probe70
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe71
    mode: managed
    type: random_password
    name: probe71
    provider_name: registry.terraform.io/hashicorp/random
    change: &id003
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: false, numeric: false, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [number]
      - [numeric]
    action_reason: replace_because_cannot_update
  - address: random_password.probe72
    mode: managed
    type: random_password
    name: probe72
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_password.probe73
    mode: managed
    type: random_password
    name: probe73
    provider_name: registry.terraform.io/hashicorp/random
    change: *id003
    action_reason: replace_because_cannot_update
  - address: random_password.probe74
    mode: managed
    type: random_password
    name: probe74
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_password.probe75
    mode: managed
    type: random_password
    name: probe75
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example15, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe76
    mode: managed
    type: random_password
    name: probe76
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe77
    mode: managed
    type: random_password
    name: probe77
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe78
    mode: managed
    type: random_password
    name: probe78
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe79
    mode: managed
    type: random_password
    name: probe79
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: false, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe80
    mode: managed
    type: random_password
    name: probe80
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_password.probe81
    mode: managed
    type: random_password
    name: probe81
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: false}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [upper]
    action_reason: replace_because_cannot_update
  - address: random_password.probe82
    mode: managed
    type: random_password
    name: probe82
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_pet.probe10
    mode: managed
    type: random_pet
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {keepers: null, length: 2, prefix: example32, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe11
    mode: managed
    type: random_pet
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe12
    mode: managed
    type: random_pet
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe13
    mode: managed
    type: random_pet
    name: probe13
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe14
    mode: managed
    type: random_pet
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {keepers: null, length: 2, prefix: null, separator: example26}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [separator]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe15
    mode: managed
    type: random_pet
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_pet.probe5
    mode: managed
    type: random_pet
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe6
    mode: managed
    type: random_pet
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after:
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe7
    mode: managed
    type: random_pet
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe8
    mode: managed
    type: random_pet
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {keepers: null, length: 3, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe9
    mode: managed
    type: random_pet
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_shuffle.probe100
    mode: managed
    type: random_shuffle
    name: probe100
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe101
    mode: managed
    type: random_shuffle
    name: probe101
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe102
    mode: managed
    type: random_shuffle
    name: probe102
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: example7
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe83
    mode: managed
    type: random_shuffle
    name: probe83
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example33]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [input]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe84
    mode: managed
    type: random_shuffle
    name: probe84
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe85
    mode: managed
    type: random_shuffle
    name: probe85
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32, example33]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false, false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false, false]
        result: []
      replace_paths:
      - [input]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe86
    mode: managed
    type: random_shuffle
    name: probe86
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32, example33]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false, false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [input]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe87
    mode: managed
    type: random_shuffle
    name: probe87
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32, example33]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32, example33]
        keepers: null
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false, false]
        result: []
      after_sensitive:
        input: [false, false]
        result: []
  - address: random_shuffle.probe88
    mode: managed
    type: random_shuffle
    name: probe88
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example26}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe89
    mode: managed
    type: random_shuffle
    name: probe89
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
  - address: random_shuffle.probe90
    mode: managed
    type: random_shuffle
    name: probe90
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe91
    mode: managed
    type: random_shuffle
    name: probe91
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example25}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe92
    mode: managed
    type: random_shuffle
    name: probe92
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
  - address: random_shuffle.probe93
    mode: managed
    type: random_shuffle
    name: probe93
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe94
    mode: managed
    type: random_shuffle
    name: probe94
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example25}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe95
    mode: managed
    type: random_shuffle
    name: probe95
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: 24
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [result_count]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe96
    mode: managed
    type: random_shuffle
    name: probe96
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe97
    mode: managed
    type: random_shuffle
    name: probe97
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [result_count]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe98
    mode: managed
    type: random_shuffle
    name: probe98
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: 23
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [result_count]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe99
    mode: managed
    type: random_shuffle
    name: probe99
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: example8
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_string.probe103
    mode: managed
    type: random_string
    name: probe103
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe104
    mode: managed
    type: random_string
    name: probe104
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_string.probe105
    mode: managed
    type: random_string
    name: probe105
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe106
    mode: managed
    type: random_string
    name: probe106
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe107
    mode: managed
    type: random_string
    name: probe107
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_string.probe108
    mode: managed
    type: random_string
    name: probe108
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe109
    mode: managed
    type: random_string
    name: probe109
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after:
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe110
    mode: managed
    type: random_string
    name: probe110
    provider_name: registry.terraform.io/hashicorp/random
    change: &id004
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe111
    mode: managed
    type: random_string
    name: probe111
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 104, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_string.probe112
    mode: managed
    type: random_string
    name: probe112
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: false, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [lower]
    action_reason: replace_because_cannot_update
  - address: random_string.probe113
    mode: managed
    type: random_string
    name: probe113
    provider_name: registry.terraform.io/hashicorp/random
    change: *id004
  - address: random_string.probe114
    mode: managed
    type: random_string
    name: probe114
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 27, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_lower]
    action_reason: replace_because_cannot_update
  - address: random_string.probe115
    mode: managed
    type: random_string
    name: probe115
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe116
    mode: managed
    type: random_string
    name: probe116
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 2, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_numeric]
    action_reason: replace_because_cannot_update
  - address: random_string.probe117
    mode: managed
    type: random_string
    name: probe117
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe118
    mode: managed
    type: random_string
    name: probe118
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 34, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe119
    mode: managed
    type: random_string
    name: probe119
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe120
    mode: managed
    type: random_string
    name: probe120
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 32, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_upper]
    action_reason: replace_because_cannot_update
  - address: random_string.probe121
    mode: managed
    type: random_string
    name: probe121
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe122
    mode: managed
    type: random_string
    name: probe122
    provider_name: registry.terraform.io/hashicorp/random
    change: &id005
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: false, numeric: false, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [number]
      - [numeric]
    action_reason: replace_because_cannot_update
  - address: random_string.probe123
    mode: managed
    type: random_string
    name: probe123
    provider_name: registry.terraform.io/hashicorp/random
    change: *id004
  - address: random_string.probe124
    mode: managed
    type: random_string
    name: probe124
    provider_name: registry.terraform.io/hashicorp/random
    change: *id005
    action_reason: replace_because_cannot_update
  - address: random_string.probe125
    mode: managed
    type: random_string
    name: probe125
    provider_name: registry.terraform.io/hashicorp/random
    change: *id004
  - address: random_string.probe126
    mode: managed
    type: random_string
    name: probe126
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example15, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe127
    mode: managed
    type: random_string
    name: probe127
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe128
    mode: managed
    type: random_string
    name: probe128
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe129
    mode: managed
    type: random_string
    name: probe129
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [override_special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe130
    mode: managed
    type: random_string
    name: probe130
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: false, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe131
    mode: managed
    type: random_string
    name: probe131
    provider_name: registry.terraform.io/hashicorp/random
    change: *id004
  - address: random_string.probe132
    mode: managed
    type: random_string
    name: probe132
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: false}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [upper]
    action_reason: replace_because_cannot_update
  - address: random_string.probe133
    mode: managed
    type: random_string
    name: probe133
    provider_name: registry.terraform.io/hashicorp/random
    change: *id004
  - address: random_uuid.probe134
    mode: managed
    type: random_uuid
    name: probe134
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        keepers: {example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe135
    mode: managed
    type: random_uuid
    name: probe135
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        id: example22
        keepers: {example25: example25}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe136
    mode: managed
    type: random_uuid
    name: probe136
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        keepers: {example25: example25, other_example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe137
    mode: managed
    type: random_uuid
    name: probe137
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after:
        keepers: {example25: example25}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe138
    mode: managed
    type: random_uuid
    name: probe138
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe139
    mode: managed
    type: random_uuid
    name: probe139
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after: {keepers: null}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe140
    mode: managed
    type: random_uuid
    name: probe140
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, result: null}
      after:
        keepers: {example25: example25}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe141
    mode: managed
    type: random_uuid
    name: probe141
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, result: null}
      after: {id: example22, keepers: null, result: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
