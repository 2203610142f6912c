"""The dashboard: a module for each page."""
