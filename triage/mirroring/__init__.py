"""Keeps decisions here and issues on GitHub in step. Only `triage.github.writing` talks to GitHub for it."""
