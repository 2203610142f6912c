"""Finds, lists and counts issues, for the pages and the API."""
