"""The echo API, as it runs in the sandbox. docs/echo.md has its rules."""
