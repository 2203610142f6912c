"""What arrives from GitHub, on its way into the database."""
