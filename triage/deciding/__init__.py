"""Decisions about issues, whether they are made here or on GitHub."""
