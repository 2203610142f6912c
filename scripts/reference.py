"""Writes docs/reference/commands.md and routes.md from the command line and the API themselves."""

import inspect
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import django

from tfrepro.cli import tfrepro

FOLDER = Path(__file__).parents[1] / "docs/reference"
NOTICE = "<!-- Written by scripts/reference.py. Change the code's own help, and run that again. -->"


def pages() -> dict[Path, str]:
    """Each generated page's text. Django must be set up."""
    return {FOLDER / "commands.md": _page(_commands()), FOLDER / "routes.md": _page(_routes())}


def _page(paragraphs: Iterator[str]) -> str:
    return "\n\n".join([NOTICE, *paragraphs]) + "\n"


def _commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "This is what `--help` prints for each command. [Input and output](output.md) describes the forms that a "
        "report can take, the exit statuses and the keys of `--json`."
    )
    commands = list(_below(click.Context(tfrepro, info_name="tfrepro")))
    yield " · ".join(f"[{_name(it)}](#{it.command_path.replace(' ', '-')})" for it in commands)
    for context in commands:
        command = context.command
        yield f"## {context.command_path}"
        yield f"```\n{' '.join([context.command_path, *command.collect_usage_pieces(context)])}\n```"
        yield from map(_paragraph, inspect.cleandoc(command.help or "").split("\n\n"))
        records = (it.get_help_record(context) for it in command.params if isinstance(it, click.Option))
        if rows := [(f"`{option}`", meaning) for option, meaning in filter(None, records)]:
            yield _table(("Option", "Meaning"), rows)


def _below(context: click.Context) -> Iterator[click.Context]:
    if not isinstance(group := context.command, click.Group):
        yield context
        return
    for name in sorted(group.list_commands(context)):
        _, command, _ = group.resolve_command(context, [name])  # get_command gives only a summary of it
        assert command
        yield from _below(click.Context(command, context, info_name=name))


def _name(context: click.Context) -> str:
    return context.command_path.removeprefix("tfrepro ")


def _routes() -> Iterator[str]:
    from triage.api import api  # it imports the models

    yield "# API routes"
    yield (
        "Every route is under `/api`. On your install, `/api/docs` also gives each one's fields and lets you try it. "
        "[The API](api.md) covers tokens, errors and examples."
    )
    groups: dict[str, list[tuple[str, str]]] = {}
    for path, operations in api.get_openapi_schema(path_prefix="").get("paths", {}).items():
        for method, operation in operations.items():
            row = (f"`{method.upper()} {path}`", _described(operation))
            groups.setdefault(operation["tags"][0], []).append(row)
    for tag, rows in groups.items():
        yield f"## {tag}"
        yield _table(("Route", "What it does"), rows)


def _described(operation: dict[str, Any]) -> str:
    query = ", ".join(f"`{it['name']}`" for it in operation["parameters"] if it["in"] == "query")
    summary = operation["summary"].capitalize().replace("github", "GitHub")  # from the function's name
    sentences = [f"{summary}.", operation.get("description", ""), query and f"The query takes {query}."]
    return " ".join(filter(None, sentences))


def _table(heading: tuple[str, str], rows: list[tuple[str, str]]) -> str:
    lines = (" | ".join(_one_line(cell).replace("|", r"\|") for cell in row) for row in [heading, ("---",) * 2, *rows])
    return "\n".join(f"| {it} |" for it in lines)


def _paragraph(text: str) -> str:
    """click leaves the lines of a paragraph alone if it starts with a backspace."""
    return f"```{text[1:]}\n```" if text.startswith("\b") else _one_line(text)


def _one_line(text: str) -> str:
    return " ".join(text.split())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:  # loading the settings makes a data folder
        os.environ.update(TFREPRO_HOME=home, DJANGO_SETTINGS_MODULE="tfrepro.settings")
        django.setup()
        for page, text in pages().items():
            page.write_text(text)
