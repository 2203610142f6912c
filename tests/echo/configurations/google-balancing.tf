resource "google_compute_global_address" "it" {
  name = "shop"
}

resource "google_compute_backend_bucket" "it" {
  name = "shop"
  bucket_name = "b"
  enable_cdn = true
}

resource "google_compute_url_map" "it" {
  name = "shop"
  default_service = google_compute_backend_bucket.it.id
}

resource "google_compute_target_http_proxy" "it" {
  name = "shop"
  url_map = google_compute_url_map.it.id
}

resource "google_compute_global_forwarding_rule" "it" {
  name = "shop"
  target = google_compute_target_http_proxy.it.id
  port_range = "80"
}

resource "google_compute_security_policy" "it" {
  name = "shop"
  rule {
    action = "allow"
    priority = 2147483647
    match {
      versioned_expr = "SRC_IPS_V1"
      config {
        src_ip_ranges = ["*"]
      }
    }
  }
}

resource "google_compute_instance_group_manager" "it" {
  name = "shop"
  base_instance_name = "shop"
  target_size = 1
  version {
    instance_template = "projects/offline-project/global/instanceTemplates/a"
  }
}

resource "google_cloudbuild_trigger" "it" {
  name = "shop"
  filename = "build.yaml"
  trigger_template {
    branch_name = "main"
    repo_name = "shop"
  }
}

resource "google_cloud_tasks_queue" "it" {
  name = "shop"
  location = "us-central1"
}

resource "google_cloud_run_v2_job" "it" {
  name = "shop"
  location = "us-central1"
  template {
    template {
      containers {
        image = "nginx"
      }
    }
  }
}
