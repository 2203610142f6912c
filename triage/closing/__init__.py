"""Why an open issue can be closed. `reasons` is plain Python, which the command line shares."""
