"""Text in, facts out. Plain Python: no Django, no network."""
