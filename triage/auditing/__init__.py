"""Audits of a repository's provider."""
