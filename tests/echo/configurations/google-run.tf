resource "google_cloud_run_v2_service" "it" {
  name = "shop"
  location = "us-central1"
  template {
    containers {
      image = "nginx"
      env {
        name = "A"
        value = "b"
      }
    }
  }
}

resource "google_cloud_run_service" "it" {
  name = "older"
  location = "us-central1"
  template {
    spec {
      containers {
        image = "nginx"
      }
    }
  }
}

resource "google_cloudfunctions2_function" "it" {
  name = "shop"
  location = "us-central1"
  build_config {
    runtime = "python312"
    entry_point = "main"
    source {
      storage_source {
        bucket = "b"
        object = "o"
      }
    }
  }
  service_config {
    available_memory = "256M"
  }
}
