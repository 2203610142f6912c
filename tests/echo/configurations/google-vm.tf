resource "google_compute_instance" "it" {
  name = "shop"
  machine_type = "e2-small"
  tags = ["web"]
  labels = {
    team = "a"
  }
  metadata = {
    role = "web"
  }
  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }
  network_interface {
    network = "default"
    access_config {}
  }
}

resource "google_compute_disk" "it" {
  name = "data"
  size = 20
  type = "pd-ssd"
}

resource "google_compute_instance_template" "it" {
  name = "shop"
  machine_type = "e2-small"
  disk {
    source_image = "debian-cloud/debian-12"
  }
  network_interface {
    network = "default"
  }
}
