"""The way out to the sources of binaries and to GitHub, through a company's proxy if there is one. Plain Python."""
