"""The files and issues that commands are given."""

import functools
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

import click

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source, source_of_repository
from reproductions.engine.reproduce import builds
from tfrepro.cli.terminal import json_option
from tfrepro.input_files import read_bytes, text_in, thread_in
from triage.reading.logs import recording_in
from triage.reading.report import Given, read
from triage.reading.thread import (
    LARGEST_LOG,
    Thread,
    checked_repository,
    ends_of,
)

Command = Callable[..., None]
Decorator = Callable[[Command], Command]
REPORT_HELP = (
    "REPORT is an issue's URL or OWNER/NAME#N, or else a file: "
    """a Markdown issue under a "# title" line, a plain-text thread, GitHub's issue JSON, or - for stdin."""
)
FILE = click.Path(path_type=Path, readable=False)
_ISSUE = re.compile(r"(?i)https?:/|[\w-]+/[\w.-]+#[0-9]+$|[\w-]+\.[\w.:-]+/[\w-]+/[\w.-]+/(?:issues|pull)/[0-9]+")


def checked_binary(path: Path) -> str:
    builds.check_header(read_bytes(path, builds.HEADER), str(path))
    if not os.access(path, os.X_OK):
        raise BadInput(f"{path} is not executable. Run chmod +x on it.")
    return str(path.absolute())


def is_same_file(path: Path, other: Path) -> bool:
    return other.exists() and path.samefile(other)


def names_an_issue(report: Path) -> bool:
    """Whether it is an issue's address and no file. As a path, a URL has lost one slash after its scheme."""
    return bool(_ISSUE.match(str(report))) and not os.path.lexists(report)


def _thread_named(report: Path, given: Given) -> Thread:
    if not names_an_issue(report):
        return thread_in(report)
    from tfrepro.cli import github  # a file needs none of it

    return github.thread_at(re.sub(r"^(\w+:)/", r"\1//", str(report)), given)


@contextmanager
def opened_log(path: Path) -> Iterator[IO[bytes]]:
    """Opens a log so that it can be read more than once, even if it comes through a pipe."""
    with ExitStack() as stack:
        try:
            stream = sys.stdin.buffer if path == Path("-") else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
        if path == Path("-") or not path.is_file():
            source, stream = stream, stack.enter_context(tempfile.TemporaryFile())
            while stream.tell() <= LARGEST_LOG and (block := source.read(1 << 16)):
                stream.write(block)
        if stream.seek(0, os.SEEK_END) > LARGEST_LOG:
            raise BadInput(f"The log is larger than the limit of {LARGEST_LOG // 10**6} MB.")
        stream.seek(0)
        yield stream


def _with_log(thread: Thread, path: Path) -> Thread:
    with opened_log(path) as stream:
        thread = replace(thread, log=ends_of(stream), recording=None, log_fault="")
        stream.seek(0)
        try:
            return replace(thread, recording=recording_in(stream))
        except BadInput as error:  # it can still hold the panic
            click.echo(f"tfrepro: {path}: {error}", err=True)
            return replace(thread, log_fault=str(error))


def stacked(*options: Decorator) -> Decorator:
    """One decorator that applies these as if they were written one below the other."""
    return lambda command: functools.reduce(lambda decorated, option: option(decorated), reversed(options), command)


def takes_report(with_attachments: bool = True) -> Decorator:
    """Gives a command the options that name a report, and calls it with that report, read."""
    options = [
        click.argument("path", metavar="REPORT", type=FILE),
        click.option("--repository", metavar="OWNER/NAME", help="The report's repository, to infer the provider from."),
        click.option("--provider", metavar="SOURCE", help="The provider, such as hashicorp/aws."),
        json_option,
    ]
    if with_attachments:
        options += [
            click.option("--comments", type=FILE, help="The thread's comments, as JSON."),
            click.option("--log", type=FILE, help="A TF_LOG file that the report links to."),
            click.option(
                "--require-log", is_flag=True, help="Ask the reporter for a full debug log, if there is none."
            ),
        ]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def wrapper(path: Path, repository: str | None, provider: str | None, **rest: Any) -> None:
            implied = source_of_repository(checked_repository(repository)) if repository else None
            given = Given(checked_source(provider) if provider else implied, rest.pop("require_log", False))
            thread = _thread_named(path, given)
            if comments := rest.pop("comments", None):
                thread = thread.with_comments(text_in(comments, "The comments file"))
            if log := rest.pop("log", None):
                thread = _with_log(thread, log)
            report = read(thread, given)
            if report.set_aside:
                click.echo(f"tfrepro: {log or 'A linked log'}: {report.set_aside}", err=True)
            command(report, **rest)

        return stacked(*options)(wrapper)

    return decorate
