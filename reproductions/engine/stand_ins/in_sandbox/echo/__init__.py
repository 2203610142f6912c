"""The echo API, as it runs in the sandbox. The stand-ins' README has its rules."""
