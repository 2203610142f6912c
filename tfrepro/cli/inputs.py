"""The files that commands are given."""

import functools
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from reproductions.engine.errors import BadInput
from reproductions.engine.profile import checked_source, source_of_repository
from tfrepro.cli.terminal import json_option
from triage.reading.report import Given, read
from triage.reading.thread import (
    LARGEST_LOG,
    LARGEST_REPORT,
    Thread,
    checked_repository,
    decoded,
    log_ends,
    log_text,
    parse_thread,
)

Command = Callable[..., None]
REPORT_HELP = (
    """REPORT is a Markdown issue under a "# title" line, a plain-text thread, GitHub's issue JSON, or - for stdin."""
)
FILE = click.Path(path_type=Path, readable=False)


def read_bytes(path: Path, most: int) -> bytes:
    if path == Path("-"):
        return sys.stdin.buffer.read(most)
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def is_same_file(path: Path, other: Path) -> bool:
    return other.exists() and path.samefile(other)


def text_in(path: Path, what: str) -> str:
    return decoded(read_bytes(path, LARGEST_REPORT + 1), what)


def thread_in(path: Path) -> Thread:
    return parse_thread(text_in(path, "The report"))


def _log_in(path: Path) -> str:
    data = read_bytes(path, LARGEST_LOG + 1)
    if len(data) > LARGEST_LOG:
        raise BadInput(f"The log is larger than the limit of {LARGEST_LOG // 10**6} MB.")
    return log_ends(log_text(data))


def takes_report(with_attachments: bool = True) -> Callable[[Command], Command]:
    """Gives a command the options that name a report, and calls it with that report, read."""
    options = [
        click.argument("path", metavar="REPORT", type=FILE),
        click.option("--repository", metavar="OWNER/NAME", help="The report's repository, which tells the provider."),
        click.option("--provider", metavar="SOURCE", help="The provider, such as hashicorp/aws."),
        json_option,
    ]
    if with_attachments:
        options += [
            click.option("--comments", type=FILE, help="The thread's comments, as JSON."),
            click.option("--log", type=FILE, help="A TF_LOG file that the report links to."),
            click.option("--require-log", is_flag=True, help="Count a full debug log as missing, if there is none."),
        ]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(path: Path, repository: str | None, provider: str | None, **rest: Any) -> None:
            thread = thread_in(path)
            if comments := rest.pop("comments", None):
                thread = thread.with_comments(text_in(comments, "The comments file"))
            if log := rest.pop("log", None):
                thread = replace(thread, log=_log_in(log))
            implied = source_of_repository(checked_repository(repository)) if repository else None
            given = Given(checked_source(provider) if provider else implied, rest.pop("require_log", False))
            command(read(thread, given), **rest)

        return functools.reduce(lambda decorated, option: option(decorated), reversed(options), wrapper)

    return decorate
