data_source_schemas: [cloudflare_ip_ranges, cloudflare_waf_groups, cloudflare_waf_packages, cloudflare_waf_rules, cloudflare_zones]
data_source_schemas cloudflare_load_balancer: null
data_source_schemas cloudflare_record: null
provider block:
  attributes:
    account_id: {type: string, optional: true}
    api_client_logging: {type: bool, optional: true}
    api_key: {type: string, optional: true}
    api_token: {type: string, optional: true}
    api_user_service_key: {type: string, optional: true}
    email: {type: string, optional: true}
    max_backoff: {type: number, optional: true}
    min_backoff: {type: number, optional: true}
    retries: {type: number, optional: true}
    rps: {type: number, optional: true}
resource_schemas: [cloudflare_access_application, cloudflare_access_group, cloudflare_access_identity_provider, cloudflare_access_policy, cloudflare_access_rule, cloudflare_access_service_token, cloudflare_account_member, cloudflare_argo, cloudflare_byo_ip_prefix, cloudflare_custom_pages, cloudflare_custom_ssl, cloudflare_filter, cloudflare_firewall_rule, cloudflare_healthcheck, cloudflare_load_balancer, cloudflare_load_balancer_monitor, cloudflare_load_balancer_pool, cloudflare_logpull_retention, cloudflare_logpush_job, cloudflare_logpush_ownership_challenge, cloudflare_origin_ca_certificate, cloudflare_page_rule, cloudflare_rate_limit, cloudflare_record, cloudflare_spectrum_application, cloudflare_waf_group, cloudflare_waf_override, cloudflare_waf_package, cloudflare_waf_rule, cloudflare_worker_route, cloudflare_worker_script, cloudflare_workers_kv, cloudflare_workers_kv_namespace, cloudflare_zone, cloudflare_zone_lockdown, cloudflare_zone_settings_override]
resource_schemas cloudflare_access_application:
  version: 0
  block:
    attributes:
      aud: {type: string, computed: true}
      domain: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      session_duration: {type: string, optional: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_access_group:
  version: 0
  block:
    attributes:
      account_id: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
    block_types: &id003
      exclude: &id002
        nesting_mode: list
        block: &id001
          attributes:
            any_valid_service_token: {type: bool, optional: true}
            certificate: {type: bool, optional: true}
            common_name: {type: string, optional: true}
            email:
              type: [list, string]
              optional: true
            email_domain:
              type: [list, string]
              optional: true
            everyone: {type: bool, optional: true}
            group:
              type: [list, string]
              optional: true
            ip:
              type: [list, string]
              optional: true
            service_token:
              type: [list, string]
              optional: true
          block_types:
            azure:
              nesting_mode: list
              block:
                attributes:
                  id: {type: string, optional: true}
                  identity_provider_id: {type: string, optional: true}
            github:
              nesting_mode: list
              block:
                attributes:
                  identity_provider_id: {type: string, optional: true}
                  name: {type: string, optional: true}
            gsuite:
              nesting_mode: list
              block:
                attributes:
                  email: {type: string, optional: true}
                  identity_provider_id: {type: string, optional: true}
            okta:
              nesting_mode: list
              block:
                attributes:
                  identity_provider_id: {type: string, optional: true}
                  name: {type: string, optional: true}
            saml:
              nesting_mode: list
              block:
                attributes:
                  attribute_name: {type: string, optional: true}
                  attribute_value: {type: string, optional: true}
                  identity_provider_id: {type: string, optional: true}
      include:
        nesting_mode: list
        block: *id001
        min_items: 1
      require: *id002
resource_schemas cloudflare_access_identity_provider:
  version: 0
  block:
    attributes:
      account_id: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      type: {type: string, required: true}
    block_types:
      config:
        nesting_mode: list
        block:
          attributes:
            apps_domain: {type: string, optional: true}
            attributes:
              type: [list, string]
              optional: true
            auth_url: {type: string, optional: true}
            centrify_account: {type: string, optional: true}
            centrify_app_id: {type: string, optional: true}
            certs_url: {type: string, optional: true}
            client_id: {type: string, optional: true}
            client_secret: {type: string, optional: true}
            directory_id: {type: string, optional: true}
            email_attribute_name: {type: string, optional: true}
            idp_public_cert: {type: string, optional: true}
            issuer_url: {type: string, optional: true}
            okta_account: {type: string, optional: true}
            onelogin_account: {type: string, optional: true}
            redirect_url: {type: string, optional: true, computed: true}
            sign_request: {type: bool, optional: true}
            sso_target_url: {type: string, optional: true}
            support_groups: {type: bool, optional: true}
            token_url: {type: string, optional: true}
resource_schemas cloudflare_access_policy:
  version: 0
  block:
    attributes:
      application_id: {type: string, required: true}
      decision: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      precedence: {type: number, optional: true}
      zone_id: {type: string, required: true}
    block_types: *id003
resource_schemas cloudflare_access_rule:
  version: 0
  block:
    attributes:
      configuration:
        type: [map, string]
        required: true
      id: {type: string, optional: true, computed: true}
      mode: {type: string, required: true}
      notes: {type: string, optional: true}
      zone_id: {type: string, optional: true, computed: true}
resource_schemas cloudflare_access_service_token:
  version: 0
  block:
    attributes:
      account_id: {type: string, required: true}
      client_id: {type: string, computed: true}
      client_secret: {type: string, computed: true, sensitive: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
resource_schemas cloudflare_account_member:
  version: 0
  block:
    attributes:
      email_address: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      role_ids:
        type: [list, string]
        required: true
resource_schemas cloudflare_argo:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      smart_routing: {type: string, optional: true}
      tiered_caching: {type: string, optional: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_byo_ip_prefix:
  version: 0
  block:
    attributes:
      advertisement: {type: string, optional: true, computed: true}
      description: {type: string, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      prefix_id: {type: string, required: true}
resource_schemas cloudflare_custom_pages:
  version: 0
  block:
    attributes:
      account_id: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      state: {type: string, optional: true}
      type: {type: string, required: true}
      url: {type: string, required: true}
      zone_id: {type: string, optional: true}
resource_schemas cloudflare_custom_ssl:
  version: 0
  block:
    attributes:
      custom_ssl_options:
        type: [map, string]
        optional: true
      expires_on: {type: string, computed: true}
      hosts:
        type: [list, string]
        computed: true
      id: {type: string, optional: true, computed: true}
      issuer: {type: string, computed: true}
      modified_on: {type: string, computed: true}
      priority: {type: number, computed: true}
      signature: {type: string, computed: true}
      status: {type: string, computed: true}
      uploaded_on: {type: string, computed: true}
      zone_id: {type: string, required: true}
    block_types:
      custom_ssl_priority:
        nesting_mode: list
        block:
          attributes:
            id: {type: string, optional: true}
            priority: {type: number, optional: true}
resource_schemas cloudflare_filter:
  version: 0
  block:
    attributes:
      description: {type: string, optional: true}
      expression: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      paused: {type: bool, optional: true}
      ref: {type: string, optional: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_firewall_rule:
  version: 0
  block:
    attributes:
      action: {type: string, required: true}
      description: {type: string, optional: true}
      filter_id: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      paused: {type: bool, optional: true}
      priority: {type: number, optional: true}
      products:
        type: [set, string]
        optional: true
      zone_id: {type: string, required: true}
resource_schemas cloudflare_healthcheck:
  version: 0
  block:
    attributes:
      address: {type: string, required: true}
      allow_insecure: {type: bool, optional: true}
      check_regions:
        type: [list, string]
        optional: true
        computed: true
      consecutive_fails: {type: number, optional: true}
      consecutive_successes: {type: number, optional: true}
      created_on: {type: string, computed: true}
      description: {type: string, optional: true}
      expected_body: {type: string, optional: true}
      expected_codes:
        type: [list, string]
        optional: true
      follow_redirects: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      interval: {type: number, optional: true}
      method: {type: string, optional: true, computed: true}
      modified_on: {type: string, computed: true}
      name: {type: string, required: true}
      notification_email_addresses:
        type: [list, string]
        optional: true
      notification_suspended: {type: bool, optional: true}
      path: {type: string, optional: true}
      port: {type: number, optional: true}
      retries: {type: number, optional: true}
      suspended: {type: bool, optional: true}
      timeout: {type: number, optional: true}
      type: {type: string, required: true}
      zone_id: {type: string, required: true}
    block_types:
      header:
        nesting_mode: set
        block:
          attributes:
            header: {type: string, required: true}
            values:
              type: [set, string]
              required: true
resource_schemas cloudflare_load_balancer:
  version: 0
  block:
    attributes:
      created_on: {type: string, computed: true}
      default_pool_ids:
        type: [list, string]
        required: true
      description: {type: string, optional: true}
      enabled: {type: bool, optional: true}
      fallback_pool_id: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      modified_on: {type: string, computed: true}
      name: {type: string, required: true}
      proxied: {type: bool, optional: true}
      session_affinity: {type: string, optional: true}
      steering_policy: {type: string, optional: true, computed: true}
      ttl: {type: number, optional: true, computed: true}
      zone_id: {type: string, required: true}
    block_types:
      pop_pools:
        nesting_mode: set
        block:
          attributes:
            pool_ids:
              type: [list, string]
              required: true
            pop: {type: string, required: true}
      region_pools:
        nesting_mode: set
        block:
          attributes:
            pool_ids:
              type: [list, string]
              required: true
            region: {type: string, required: true}
resource_schemas cloudflare_load_balancer_monitor:
  version: 0
  block:
    attributes:
      allow_insecure: {type: bool, optional: true}
      created_on: {type: string, computed: true}
      description: {type: string, optional: true}
      expected_body: {type: string, optional: true}
      expected_codes: {type: string, optional: true}
      follow_redirects: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      interval: {type: number, optional: true}
      method: {type: string, optional: true, computed: true}
      modified_on: {type: string, computed: true}
      path: {type: string, optional: true, computed: true}
      port: {type: number, optional: true}
      retries: {type: number, optional: true}
      timeout: {type: number, optional: true}
      type: {type: string, optional: true}
    block_types:
      header:
        nesting_mode: set
        block:
          attributes:
            header: {type: string, required: true}
            values:
              type: [set, string]
              required: true
resource_schemas cloudflare_load_balancer_pool:
  version: 0
  block:
    attributes:
      check_regions:
        type: [set, string]
        optional: true
        computed: true
      created_on: {type: string, computed: true}
      description: {type: string, optional: true}
      enabled: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      minimum_origins: {type: number, optional: true}
      modified_on: {type: string, computed: true}
      monitor: {type: string, optional: true}
      name: {type: string, required: true}
      notification_email: {type: string, optional: true}
    block_types:
      origins:
        nesting_mode: set
        block:
          attributes:
            address: {type: string, required: true}
            enabled: {type: bool, optional: true}
            name: {type: string, required: true}
            weight: {type: number, optional: true}
        min_items: 1
resource_schemas cloudflare_logpull_retention:
  version: 0
  block:
    attributes:
      enabled: {type: bool, required: true}
      id: {type: string, optional: true, computed: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_logpush_job:
  version: 0
  block:
    attributes:
      dataset: {type: string, required: true}
      destination_conf: {type: string, required: true}
      enabled: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      logpull_options: {type: string, optional: true}
      name: {type: string, optional: true}
      ownership_challenge: {type: string, required: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_logpush_ownership_challenge:
  version: 0
  block:
    attributes:
      destination_conf: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      ownership_challenge_filename: {type: string, computed: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_origin_ca_certificate:
  version: 0
  block:
    attributes:
      certificate: {type: string, computed: true}
      csr: {type: string, required: true}
      expires_on: {type: string, computed: true}
      hostnames:
        type: [set, string]
        required: true
      id: {type: string, optional: true, computed: true}
      request_type: {type: string, required: true}
      requested_validity: {type: number, optional: true}
resource_schemas cloudflare_page_rule:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      priority: {type: number, optional: true}
      status: {type: string, optional: true}
      target: {type: string, required: true}
      zone_id: {type: string, required: true}
    block_types:
      actions:
        nesting_mode: list
        block:
          attributes:
            always_online: {type: string, optional: true}
            always_use_https: {type: bool, optional: true}
            automatic_https_rewrites: {type: string, optional: true}
            browser_cache_ttl: {type: string, optional: true}
            browser_check: {type: string, optional: true}
            bypass_cache_on_cookie: {type: string, optional: true}
            cache_by_device_type: {type: string, optional: true}
            cache_deception_armor: {type: string, optional: true}
            cache_level: {type: string, optional: true}
            cache_on_cookie: {type: string, optional: true}
            disable_apps: {type: bool, optional: true}
            disable_performance: {type: bool, optional: true}
            disable_railgun: {type: bool, optional: true}
            disable_security: {type: bool, optional: true}
            edge_cache_ttl: {type: number, optional: true}
            email_obfuscation: {type: string, optional: true}
            explicit_cache_control: {type: string, optional: true}
            host_header_override: {type: string, optional: true}
            ip_geolocation: {type: string, optional: true}
            mirage: {type: string, optional: true}
            opportunistic_encryption: {type: string, optional: true}
            origin_error_page_pass_thru: {type: string, optional: true}
            polish: {type: string, optional: true}
            resolve_override: {type: string, optional: true}
            respect_strong_etag: {type: string, optional: true}
            response_buffering: {type: string, optional: true}
            rocket_loader: {type: string, optional: true}
            security_level: {type: string, optional: true}
            server_side_exclude: {type: string, optional: true}
            sort_query_string_for_cache: {type: string, optional: true}
            ssl: {type: string, optional: true}
            true_client_ip_header: {type: string, optional: true}
            waf: {type: string, optional: true}
          block_types:
            cache_key_fields:
              nesting_mode: list
              block:
                block_types:
                  cookie:
                    nesting_mode: list
                    block:
                      attributes:
                        check_presence:
                          type: [list, string]
                          optional: true
                          computed: true
                        include:
                          type: [list, string]
                          optional: true
                          computed: true
                    min_items: 1
                    max_items: 1
                  header:
                    nesting_mode: list
                    block:
                      attributes:
                        check_presence:
                          type: [list, string]
                          optional: true
                          computed: true
                        exclude:
                          type: [list, string]
                          optional: true
                          computed: true
                        include:
                          type: [list, string]
                          optional: true
                          computed: true
                    min_items: 1
                    max_items: 1
                  host:
                    nesting_mode: list
                    block:
                      attributes:
                        resolved: {type: bool, optional: true, computed: true}
                    min_items: 1
                    max_items: 1
                  query_string:
                    nesting_mode: list
                    block:
                      attributes:
                        exclude:
                          type: [list, string]
                          optional: true
                          computed: true
                        ignore: {type: bool, optional: true, computed: true}
                        include:
                          type: [list, string]
                          optional: true
                          computed: true
                    min_items: 1
                    max_items: 1
                  user:
                    nesting_mode: list
                    block:
                      attributes:
                        device_type: {type: bool, optional: true, computed: true}
                        geo: {type: bool, optional: true, computed: true}
                        lang: {type: bool, optional: true, computed: true}
                    min_items: 1
                    max_items: 1
              max_items: 1
            cache_ttl_by_status:
              nesting_mode: set
              block:
                attributes:
                  codes: {type: string, required: true}
                  ttl: {type: number, required: true}
            forwarding_url:
              nesting_mode: list
              block:
                attributes:
                  status_code: {type: number, required: true}
                  url: {type: string, required: true}
              max_items: 1
            minify:
              nesting_mode: list
              block:
                attributes:
                  css: {type: string, required: true}
                  html: {type: string, required: true}
                  js: {type: string, required: true}
        min_items: 1
        max_items: 1
resource_schemas cloudflare_rate_limit:
  version: 0
  block:
    attributes:
      bypass_url_patterns:
        type: [set, string]
        optional: true
      description: {type: string, optional: true}
      disabled: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      period: {type: number, required: true}
      threshold: {type: number, required: true}
      zone_id: {type: string, required: true}
    block_types:
      action:
        nesting_mode: list
        block:
          attributes:
            mode: {type: string, required: true}
            timeout: {type: number, optional: true}
          block_types:
            response:
              nesting_mode: list
              block:
                attributes:
                  body: {type: string, required: true}
                  content_type: {type: string, required: true}
              max_items: 1
        min_items: 1
        max_items: 1
      correlate:
        nesting_mode: list
        block:
          attributes:
            by: {type: string, optional: true}
        max_items: 1
      match:
        nesting_mode: list
        block:
          block_types:
            request:
              nesting_mode: list
              block:
                attributes:
                  methods:
                    type: [set, string]
                    optional: true
                    computed: true
                  schemes:
                    type: [set, string]
                    optional: true
                    computed: true
                  url_pattern: {type: string, optional: true, computed: true}
              max_items: 1
            response:
              nesting_mode: list
              block:
                attributes:
                  origin_traffic: {type: bool, optional: true, computed: true}
                  statuses:
                    type: [set, number]
                    optional: true
                    computed: true
              max_items: 1
        max_items: 1
resource_schemas cloudflare_record:
  version: 1
  block:
    attributes:
      created_on: {type: string, computed: true}
      data:
        type: [map, string]
        optional: true
      hostname: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      metadata:
        type: [map, string]
        computed: true
      modified_on: {type: string, computed: true}
      name: {type: string, required: true}
      priority: {type: number, optional: true}
      proxiable: {type: bool, computed: true}
      proxied: {type: bool, optional: true}
      ttl: {type: number, optional: true, computed: true}
      type: {type: string, required: true}
      value: {type: string, optional: true, computed: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_spectrum_application:
  version: 0
  block:
    attributes:
      argo_smart_routing: {type: bool, optional: true}
      edge_ip_connectivity: {type: string, optional: true}
      edge_ips:
        type: [list, string]
        optional: true
      id: {type: string, optional: true, computed: true}
      ip_firewall: {type: bool, optional: true}
      origin_direct:
        type: [list, string]
        optional: true
      origin_port: {type: number, optional: true}
      protocol: {type: string, required: true}
      proxy_protocol: {type: string, optional: true}
      tls: {type: string, optional: true}
      traffic_type: {type: string, optional: true}
      zone_id: {type: string, required: true}
    block_types:
      dns:
        nesting_mode: list
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, required: true}
        min_items: 1
        max_items: 1
      origin_dns:
        nesting_mode: list
        block:
          attributes:
            name: {type: string, required: true}
        max_items: 1
resource_schemas cloudflare_waf_group:
  version: 0
  block:
    attributes:
      group_id: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      mode: {type: string, optional: true}
      package_id: {type: string, optional: true, computed: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_waf_override:
  version: 0
  block:
    attributes:
      description: {type: string, optional: true}
      groups:
        type: [map, string]
        optional: true
      id: {type: string, optional: true, computed: true}
      override_id: {type: string, computed: true}
      paused: {type: bool, optional: true}
      priority: {type: number, optional: true}
      rewrite_action:
        type: [map, string]
        optional: true
      rules:
        type: [map, string]
        required: true
      urls:
        type: [list, string]
        required: true
      zone_id: {type: string, required: true}
resource_schemas cloudflare_waf_package:
  version: 0
  block:
    attributes:
      action_mode: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      package_id: {type: string, required: true}
      sensitivity: {type: string, optional: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_waf_rule:
  version: 0
  block:
    attributes:
      group_id: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      mode: {type: string, required: true}
      package_id: {type: string, optional: true, computed: true}
      rule_id: {type: string, required: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_worker_route:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      pattern: {type: string, required: true}
      script_name: {type: string, optional: true}
      zone_id: {type: string, required: true}
resource_schemas cloudflare_worker_script:
  version: 0
  block:
    attributes:
      content: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
    block_types:
      kv_namespace_binding:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            namespace_id: {type: string, required: true}
      plain_text_binding:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            text: {type: string, required: true}
      secret_text_binding:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            text: {type: string, required: true, sensitive: true}
resource_schemas cloudflare_workers_kv:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      key: {type: string, required: true}
      namespace_id: {type: string, required: true}
      value: {type: string, required: true}
resource_schemas cloudflare_workers_kv_namespace:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      title: {type: string, required: true}
resource_schemas cloudflare_zone:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      jump_start: {type: bool, optional: true}
      meta:
        type: [map, string]
        computed: true
      name_servers:
        type: [list, string]
        computed: true
      paused: {type: bool, optional: true}
      plan: {type: string, optional: true, computed: true}
      status: {type: string, computed: true}
      type: {type: string, optional: true}
      vanity_name_servers:
        type: [list, string]
        computed: true
      verification_key: {type: string, computed: true}
      zone: {type: string, required: true}
resource_schemas cloudflare_zone_lockdown:
  version: 0
  block:
    attributes:
      description: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      paused: {type: bool, optional: true}
      priority: {type: number, optional: true}
      urls:
        type: [set, string]
        required: true
      zone_id: {type: string, required: true}
    block_types:
      configurations:
        nesting_mode: set
        block:
          attributes:
            target: {type: string, required: true}
            value: {type: string, required: true}
        min_items: 1
resource_schemas cloudflare_zone_settings_override:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      initial_settings:
        type:
        - list
        - - object
          - always_online: string
            always_use_https: string
            automatic_https_rewrites: string
            brotli: string
            browser_cache_ttl: number
            browser_check: string
            cache_level: string
            challenge_ttl: number
            cname_flattening: string
            development_mode: string
            email_obfuscation: string
            h2_prioritization: string
            hotlink_protection: string
            http2: string
            http3: string
            image_resizing: string
            ip_geolocation: string
            ipv6: string
            max_upload: number
            min_tls_version: string
            minify:
            - list
            - - object
              - {css: string, html: string, js: string}
            mirage: string
            mobile_redirect:
            - list
            - - object
              - {mobile_subdomain: string, status: string, strip_uri: bool}
            opportunistic_encryption: string
            opportunistic_onion: string
            origin_error_page_pass_thru: string
            polish: string
            prefetch_preload: string
            privacy_pass: string
            pseudo_ipv4: string
            response_buffering: string
            rocket_loader: string
            security_header:
            - list
            - - object
              - {enabled: bool, include_subdomains: bool, max_age: number, nosniff: bool, preload: bool}
            security_level: string
            server_side_exclude: string
            sort_query_string_for_cache: string
            ssl: string
            tls_1_2_only: string
            tls_1_3: string
            tls_client_auth: string
            true_client_ip_header: string
            universal_ssl: string
            waf: string
            webp: string
            websockets: string
            zero_rtt: string
        computed: true
      initial_settings_read_at: {type: string, computed: true}
      readonly_settings:
        type: [list, string]
        computed: true
      zone_id: {type: string, required: true}
      zone_status: {type: string, computed: true}
      zone_type: {type: string, computed: true}
    block_types:
      settings:
        nesting_mode: list
        block:
          attributes:
            always_online: {type: string, optional: true, computed: true}
            always_use_https: {type: string, optional: true, computed: true}
            automatic_https_rewrites: {type: string, optional: true, computed: true}
            brotli: {type: string, optional: true, computed: true}
            browser_cache_ttl: {type: number, optional: true, computed: true}
            browser_check: {type: string, optional: true, computed: true}
            cache_level: {type: string, optional: true, computed: true}
            challenge_ttl: {type: number, optional: true, computed: true}
            cname_flattening: {type: string, optional: true, computed: true}
            development_mode: {type: string, optional: true, computed: true}
            email_obfuscation: {type: string, optional: true, computed: true}
            h2_prioritization: {type: string, optional: true, computed: true}
            hotlink_protection: {type: string, optional: true, computed: true}
            http2: {type: string, optional: true, computed: true}
            http3: {type: string, optional: true, computed: true}
            image_resizing: {type: string, optional: true, computed: true}
            ip_geolocation: {type: string, optional: true, computed: true}
            ipv6: {type: string, optional: true, computed: true}
            max_upload: {type: number, optional: true, computed: true}
            min_tls_version: {type: string, optional: true, computed: true}
            mirage: {type: string, optional: true, computed: true}
            opportunistic_encryption: {type: string, optional: true, computed: true}
            opportunistic_onion: {type: string, optional: true, computed: true}
            origin_error_page_pass_thru: {type: string, optional: true, computed: true}
            polish: {type: string, optional: true, computed: true}
            prefetch_preload: {type: string, optional: true, computed: true}
            privacy_pass: {type: string, optional: true, computed: true}
            pseudo_ipv4: {type: string, optional: true, computed: true}
            response_buffering: {type: string, optional: true, computed: true}
            rocket_loader: {type: string, optional: true, computed: true}
            security_level: {type: string, optional: true, computed: true}
            server_side_exclude: {type: string, optional: true, computed: true}
            sort_query_string_for_cache: {type: string, optional: true, computed: true}
            ssl: {type: string, optional: true, computed: true}
            tls_1_2_only: {type: string, deprecated: true, optional: true, computed: true}
            tls_1_3: {type: string, optional: true, computed: true}
            tls_client_auth: {type: string, optional: true, computed: true}
            true_client_ip_header: {type: string, optional: true, computed: true}
            universal_ssl: {type: string, optional: true, computed: true}
            waf: {type: string, optional: true, computed: true}
            webp: {type: string, optional: true, computed: true}
            websockets: {type: string, optional: true, computed: true}
            zero_rtt: {type: string, optional: true, computed: true}
          block_types:
            minify:
              nesting_mode: list
              block:
                attributes:
                  css: {type: string, required: true}
                  html: {type: string, required: true}
                  js: {type: string, required: true}
              max_items: 1
            mobile_redirect:
              nesting_mode: list
              block:
                attributes:
                  mobile_subdomain: {type: string, required: true}
                  status: {type: string, required: true}
                  strip_uri: {type: bool, required: true}
              max_items: 1
            security_header:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, optional: true, computed: true}
                  include_subdomains: {type: bool, optional: true, computed: true}
                  max_age: {type: number, optional: true, computed: true}
                  nosniff: {type: bool, optional: true, computed: true}
                  preload: {type: bool, optional: true, computed: true}
              max_items: 1
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
