resource "google_storage_bucket" "it" {
  name = "shop-files"
  location = "EU"
  versioning {
    enabled = true
  }
  lifecycle_rule {
    action {
      type = "Delete"
    }
    condition {
      age = 30
    }
  }
}

resource "google_storage_bucket_object" "it" {
  name = "a/b.txt"
  bucket = google_storage_bucket.it.name
  content = "hello"
}

resource "google_storage_bucket_iam_member" "it" {
  bucket = google_storage_bucket.it.name
  role = "roles/storage.objectViewer"
  member = "user:a@example.com"
}

resource "google_bigquery_dataset" "it" {
  dataset_id = "shop"
  location = "EU"
}

resource "google_bigquery_table" "it" {
  dataset_id = google_bigquery_dataset.it.dataset_id
  table_id = "orders"
  schema = jsonencode([{name = "id", type = "STRING"}])
}

resource "google_pubsub_topic" "it" {
  name = "orders"
  labels = {
    team = "a"
  }
}

resource "google_pubsub_subscription" "it" {
  name = "orders"
  topic = google_pubsub_topic.it.id
  ack_deadline_seconds = 20
}

resource "google_artifact_registry_repository" "it" {
  repository_id = "shop"
  format = "DOCKER"
  location = "us-central1"
}

resource "google_redis_instance" "it" {
  name = "shop"
  memory_size_gb = 1
}
