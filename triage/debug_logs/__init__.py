"""The debug logs of an issue."""
