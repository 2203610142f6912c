"""The control worker's loop, and the upkeep of an install."""
