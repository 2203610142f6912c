"""The command that serves a coding agent."""

import os
from pathlib import Path

import click

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source
from tfrepro.agents import skill


@click.command()
@click.option(
    "--folder",
    type=click.Path(path_type=Path),
    default=".",
    metavar="DIR",
    help="The only folder to read reports from and save scenarios in. Default: the current one.",
)
@click.option("--provider", metavar="SOURCE", help="The provider of every report file, such as hashicorp/aws.")
@click.option(
    "--server",
    metavar="URL",
    help="Work on the issues of the service at this address, with the token in TFREPRO_TOKEN.",
)
@click.option("--skill", "wants_the_skill", is_flag=True, help="Print the skill file for an agent, and exit.")
def mcp(folder: Path, provider: str | None, server: str | None, wants_the_skill: bool) -> None:
    """Serve the Model Context Protocol on standard input and output, so that an agent can try its guesses."""
    if wants_the_skill:
        click.echo(skill.text(), nl=False)
        return
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder.")
    if server and provider:
        raise BadInput("The service knows each issue's provider. Give --server or --provider, not both.")
    # The SDK and the engine are slow to import.
    from tfrepro.agents.files import Files
    from tfrepro.agents.folder import Folder
    from tfrepro.agents.install import Install
    from tfrepro.agents.server import Server
    from tfrepro.agents.tools import Tools

    own, token = Folder(folder.resolve()), os.environ.pop("TFREPRO_TOKEN", "").strip()  # no child needs it
    desk = Install(server, token) if server else Files(own, checked_source(provider) if provider else None)
    Server(Tools(desk, own)).run()


COMMANDS = [mcp]
