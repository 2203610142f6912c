"""From what the runs showed to a verdict, and to its sentences."""
