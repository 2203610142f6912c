"""Takes text out of all that is stored: what a reporter edited out, and a value that a maintainer names."""
