"""What a maintainer changes by hand: an issue's facts, steps, logs and notes, and pasted reports."""
