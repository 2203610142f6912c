"""Symptoms that need a resource to exist first: the steps that a thread could mean, and how they are judged."""
