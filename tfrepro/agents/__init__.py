"""The MCP server, through which a coding agent tries its guesses."""
