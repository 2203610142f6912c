resource "google_project_iam_custom_role" "it" {
  role_id = "shopRole"
  title = "Shop"
  permissions = ["iam.roles.list"]
}

resource "google_iam_workload_identity_pool" "it" {
  workload_identity_pool_id = "shop-pool"
}

resource "google_monitoring_notification_channel" "it" {
  display_name = "shop"
  type = "email"
  labels = {
    email_address = "a@example.com"
  }
}

resource "google_logging_metric" "it" {
  name = "shop"
  filter = "severity>=ERROR"
}

resource "google_spanner_instance" "it" {
  name = "shop-db"
  config = "regional-us-central1"
  display_name = "Shop db"
  num_nodes = 1
}

resource "google_filestore_instance" "it" {
  name = "shop"
  location = "us-central1-a"
  tier = "BASIC_HDD"
  file_shares {
    capacity_gb = 1024
    name = "a"
  }
  networks {
    network = "default"
    modes = ["MODE_IPV4"]
  }
}

resource "google_dataproc_cluster" "it" {
  name = "shop"
  region = "us-central1"
}

resource "google_composer_environment" "it" {
  name = "shop"
}

resource "google_firestore_database" "it" {
  name = "shop-db"
  location_id = "nam5"
  type = "FIRESTORE_NATIVE"
}

resource "google_vpc_access_connector" "it" {
  name = "shop"
  ip_cidr_range = "10.8.0.0/28"
  network = "default"
}
