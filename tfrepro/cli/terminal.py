"""What the commands print."""

import json
import sys
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import click

from reproductions.engine.model.runner import Progress, silent
from reproductions.engine.model.text import clean

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def print_fields(fields: Mapping[str, object]) -> None:
    """Prints the fields that are not empty, in two columns and without control characters."""
    width = max(map(len, fields)) + 2
    for name, value in fields.items():
        text = "\n".join(map(str, value)) if isinstance(value, list | tuple) else str(value or "")
        if text:
            label = name.replace("_", " ").capitalize().ljust(width)
            click.echo(click.style(label, bold=True) + textwrap.indent(clean(text), " " * width).lstrip())


@contextmanager
def progress_on_terminal() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import console, progress  # slow to import, and scripts never need it

    columns = [progress.TextColumn("{task.description}", markup=False), progress.BarColumn()]
    amounts = [progress.TaskProgressColumn(), progress.TimeElapsedColumn()]
    with progress.Progress(*columns, *amounts, console=console.Console(stderr=True), transient=True) as display:

        def show(stage: str, done: int = 0, total: int = 0) -> None:
            if not display.tasks or display.tasks[0].description != stage:
                for task in display.task_ids:
                    display.remove_task(task)
                display.add_task(stage, total=total or None)
            display.update(display.task_ids[0], completed=done)

        yield show
