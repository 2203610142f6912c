"""The engine's values and errors. Everything else builds on these."""
