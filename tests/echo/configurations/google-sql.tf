resource "google_sql_database_instance" "it" {
  name = "shop"
  database_version = "POSTGRES_15"
  settings {
    tier = "db-f1-micro"
    backup_configuration {
      enabled = true
    }
  }
}

resource "google_sql_database" "it" {
  name = "orders"
  instance = google_sql_database_instance.it.name
}

resource "google_sql_user" "it" {
  name = "shop"
  instance = google_sql_database_instance.it.name
  password = "example"
}
