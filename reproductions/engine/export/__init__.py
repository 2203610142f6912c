"""A result in forms that can be taken away: a folder of steps, and a Go test."""
