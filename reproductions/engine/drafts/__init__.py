"""Turns a reporter's fragments into a configuration that runs, and records each assumption that it took."""
