"""How a command ends. With --exit-code, git reads the status, and takes all from 1 to 127 but 125 for a bad commit."""

import json
import sys

import click

from reproductions.engine.model.text import clean

FAULT, BAD_INPUT = 1, 2
CLEAN, SYMPTOM, UNTESTABLE, STOP_BISECTING = 0, 1, 125, 128
OPTION = "--exit-code"


class Answer(SystemExit):
    """A status that says something of the provider, and nothing of tfrepro."""


def print_error(message: str) -> None:
    if "--json" in sys.argv:
        click.echo(json.dumps({"error": message}))
    click.echo(f"tfrepro: {clean(message)}", err=True)
