"""The scenarios that are worth a run for a claim."""
