"""Commands on a file. They need no server, database or Redis."""

import functools
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from reproductions.engine import export, ladder, stored
from reproductions.engine.errors import BadInput
from reproductions.engine.host.archives import ELF
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.pasted import clean
from reproductions.engine.profile import checked_source, source_of_repository
from reproductions.engine.types import Cli
from reproductions.engine.wording import headline
from tfrepro.cli.terminal import json_option, print_fields, print_json, progress_on_terminal
from triage.reading import report as reading
from triage.reading.thread import LARGEST_REPORT, checked_repository, decoded, parse_thread

FILE = click.Path(path_type=Path, readable=False)
LOG_TAIL = 1_000_000


def _bytes(path: Path, size: int, from_end: bool = False) -> bytes:
    if path == Path("-"):
        return sys.stdin.buffer.read(size)
    try:
        with path.open("rb") as file:
            if from_end and file.seekable():
                file.seek(max(0, file.seek(0, os.SEEK_END) - size))
            return file.read(size)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def takes_report(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options that name a report, and calls it with that report, read."""

    @click.argument("path", metavar="REPORT", type=FILE)
    @click.option("--repository", metavar="OWNER/NAME", help="The report's repository, which tells the provider.")
    @click.option("--provider", metavar="SOURCE", help="The provider, such as hashicorp/aws.")
    @click.option("--comments", type=FILE, help="The thread's comments, as JSON.")
    @click.option("--log", type=FILE, help="A TF_LOG file that the report links to.")
    @json_option
    @functools.wraps(command)
    def wrapper(
        path: Path, repository: str | None, provider: str | None, comments: Path | None, log: Path | None, **rest: Any
    ) -> None:
        thread = parse_thread(decoded(_bytes(path, LARGEST_REPORT + 1)))
        if comments:
            thread = thread.with_comments(decoded(_bytes(comments, LARGEST_REPORT + 1), "The comments file"))
        implied = source_of_repository(checked_repository(repository)) if repository else None
        # A run's error or panic is at the end of its log.
        tail = clean(_bytes(log, LOG_TAIL, from_end=True).decode(errors="replace")) if log else ""
        command(reading.read(thread, checked_source(provider) if provider else implied, tail), **rest)

    return wrapper


@click.command()
@takes_report
def read(report: reading.Report, as_json: bool) -> None:
    """Print the facts in a report.

    REPORT is a Markdown issue under a "# title" line, a plain-text thread, GitHub's issue JSON, or - for stdin.
    """
    (print_json if as_json else print_fields)(report.facts())


@click.command()
@takes_report
@click.option("--provider-version", metavar="VERSION", help="Reproduce, then give the verdict for this release.")
@click.option("--provider-binary", type=FILE, help="Reproduce, then give the verdict for this build.")
@click.option("--cli", type=click.Choice(["terraform", "opentofu"]), help="Default: the one that the report used.")
@click.option("--steps", type=FILE, metavar="DIR", help="Run DIR/step1 as written, in place of the report's HCL.")
@click.option("--out", type=FILE, metavar="DIR", help="Write the configuration, and a script that repeats the run.")
def reproduce(
    report: reading.Report,
    as_json: bool,
    provider_version: str | None,
    provider_binary: Path | None,
    cli: Cli | None,
    steps: Path | None,
    out: Path | None,
) -> None:
    """Try a report on the real provider, and print the verdict.

    REPORT is a Markdown issue under a "# title" line, a plain-text thread, GitHub's issue JSON, or - for stdin.
    """
    if provider_version and not re.fullmatch(r"v?\d+(\.\d+){1,2}", provider_version):
        raise BadInput(f"{provider_version!r} is not a version. Write it as 5.31.0.")
    if provider_binary and (_bytes(provider_binary, len(ELF)) != ELF or not os.access(provider_binary, os.X_OK)):
        raise BadInput(f"{provider_binary} is not an executable Linux program.")
    if provider_binary and provider_version:
        raise BadInput("Give --provider-version or --provider-binary, not both.")
    if out:
        export.check_destination(out)
    binary = str(provider_binary.absolute()) if provider_binary else None
    options = ladder.Options(cli or chosen_cli(), provider_version, binary, export.read_steps(steps) if steps else None)
    with progress_on_terminal() as progress:
        result = ladder.reproduce(report.claim, TerraformRunner(progress), options)
    if out and result.files:
        export.write_steps(result, out)
    if as_json:
        print_json(stored.plain(result))
        return
    click.echo(click.style(headline(result), bold=True) + f"\n{clean(result.reason)}\n")
    saved = out and (out / "run.sh" if result.files else "nothing was run, so nothing was written")
    fields = {"reported": result.reported, "observed": result.evidence, "assumed": result.assumptions}
    print_fields(fields | {"ran_with": result.cli and f"{result.cli} {result.terraform_version}", "repeat": saved})


COMMANDS = [read, reproduce]
