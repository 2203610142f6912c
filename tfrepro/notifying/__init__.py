"""Tells people what cannot wait. It is a process of its own, since anything else may be what has stopped."""
