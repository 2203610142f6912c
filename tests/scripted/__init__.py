"""A Runner that plays what the real one answered. docs/contributing.md says how to record, prune and verify."""
