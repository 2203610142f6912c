asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_monitoring_dashboard" "edge" {
        dashboard_json = <<EOF
      {
        "displayName": "Edge traffic",
        "mosaicLayout": {
          "columns": 12,
          "tiles": [
            {
              "xPos": 0, "yPos": 0, "width": 6, "height": 4,
              "widget": {
                "title": "Requests",
                "xyChart": {
                  "dataSets": [{
                    "plotType": "LINE",
                    "timeSeriesQuery": {
                      "apiSource": "DEFAULT_CLOUD",
                      "timeSeriesFilter": {
                        "filter": "metric.type=\"loadbalancing.googleapis.com/https/request_count\"",
                        "aggregation": { "perSeriesAligner": "ALIGN_RATE", "crossSeriesReducer": "REDUCE_NONE" }
                      }
                    }
                  }]
                }
              }
            },
            ...
          ]
        }
      }
      EOF
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.84.0" }
        }
      }
  steps:
  - {action: plan}
run 1: &id001
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: '"dashboard_json" contains an invalid JSON: invalid character ''.'' looking for beginning of value', resource: google_monitoring_dashboard, line: 2, code: dashboard_json = <<EOF}
    log: |-
      Terraform 1.15.5
      Error: "dashboard_json" contains an invalid JSON: invalid character '.' looking for beginning of value
        with google_monitoring_dashboard.edge,
        on main.tf line 2: dashboard_json = <<EOF
  refused_calls: [GET /computeMetadata/v1/project/project-id]
run 2: *id001
