"""All that talks to GitHub, and so all that opens a stored credential for it."""
