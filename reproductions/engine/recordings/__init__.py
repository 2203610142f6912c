"""A debug log's answers, served back to the real provider. `request` and `player` also run in the sandbox."""
