resource "google_compute_network" "it" {
  name = "shop"
  auto_create_subnetworks = false
}

resource "google_compute_subnetwork" "it" {
  name = "shop"
  network = google_compute_network.it.id
  ip_cidr_range = "10.0.0.0/24"
  private_ip_google_access = true
  secondary_ip_range {
    range_name = "pods"
    ip_cidr_range = "10.1.0.0/16"
  }
}

resource "google_compute_firewall" "it" {
  name = "web"
  network = google_compute_network.it.name
  source_ranges = ["0.0.0.0/0"]
  allow {
    protocol = "tcp"
    ports = ["80"]
  }
}

resource "google_compute_address" "it" {
  name = "shop"
}

resource "google_compute_router" "it" {
  name = "shop"
  network = google_compute_network.it.id
}

resource "google_compute_router_nat" "it" {
  name = "shop"
  router = google_compute_router.it.name
  nat_ip_allocate_option = "AUTO_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
}

resource "google_compute_health_check" "it" {
  name = "shop"
  http_health_check {
    port = 80
  }
}

resource "google_compute_backend_service" "it" {
  name = "shop"
  health_checks = [google_compute_health_check.it.id]
}

resource "google_dns_managed_zone" "it" {
  name = "shop"
  dns_name = "shop.example.com."
}

resource "google_dns_record_set" "it" {
  name = "www.shop.example.com."
  managed_zone = google_dns_managed_zone.it.name
  type = "A"
  ttl = 300
  rrdatas = ["10.0.0.1"]
}
