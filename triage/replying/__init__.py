"""What is said on GitHub."""
