"""Makes the runner for the commands and the MCP server, in one place so that tests can swap it."""

from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.model.runner import Progress


def new_runner(progress: Progress) -> TerraformRunner:
    return TerraformRunner(progress)
