"""Terraform's language, schemas and output."""
