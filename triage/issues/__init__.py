"""What the other packages need of a stored issue: its work queues, its verdict's run, its links and its index."""
