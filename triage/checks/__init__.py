"""Runs that follow a verdict: other releases, searches and fixes."""
