"""The language model in the service: what it may be sent, its budget, and the work of asking it."""
