resource "google_service_account" "it" {
  account_id = "shop-runner"
  display_name = "Shop"
}

resource "google_project_iam_member" "it" {
  project = "offline-project"
  role = "roles/viewer"
  member = google_service_account.it.member
}

resource "google_project_service" "it" {
  service = "run.googleapis.com"
}

resource "google_secret_manager_secret" "it" {
  secret_id = "shop"
  replication {
    auto {}
  }
}

resource "google_secret_manager_secret_version" "it" {
  secret = google_secret_manager_secret.it.id
  secret_data = "hello"
}

resource "google_kms_key_ring" "it" {
  name = "shop"
  location = "global"
}

resource "google_kms_crypto_key" "it" {
  name = "shop"
  key_ring = google_kms_key_ring.it.id
}

resource "google_monitoring_alert_policy" "it" {
  display_name = "shop"
  combiner = "OR"
  conditions {
    display_name = "cpu"
    condition_threshold {
      filter = "metric.type=\"a\""
      duration = "60s"
      comparison = "COMPARISON_GT"
    }
  }
}

resource "google_logging_project_sink" "it" {
  name = "shop"
  destination = "storage.googleapis.com/shop"
}
