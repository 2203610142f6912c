resource "google_container_cluster" "it" {
  name = "shop"
  location = "us-central1"
  initial_node_count = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "it" {
  name = "main"
  cluster = google_container_cluster.it.id
  node_count = 1
  node_config {
    machine_type = "e2-small"
  }
}
