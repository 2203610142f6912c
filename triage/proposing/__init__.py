"""Scenarios from someone who is not trusted, such as an agent or a model, and what they are told."""
