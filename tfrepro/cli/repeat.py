"""A saved folder, run again: for a person, or for `git bisect run`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NoReturn

import click

from reproductions.engine import reproduce as engine
from reproductions.engine.export import steps_folder
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.runner import silent
from tfrepro.cli import exit_status
from tfrepro.cli.exit_status import CLEAN, SYMPTOM, UNTESTABLE, Answer
from tfrepro.cli.inputs import FILE, checked_binary
from tfrepro.cli.options import version_options, with_versions
from tfrepro.cli.reproduce import run_and_print
from tfrepro.cli.terminal import json_option
from tfrepro.runner import new_runner


@click.command()
@click.argument("folder", type=FILE)
@version_options
@json_option
@click.option(
    exit_status.OPTION,
    is_flag=True,
    help="For git bisect run: exit with 0 if it is clean, 1 for the symptom, 125 if it cannot be tested, "
    "and 128 for any other failure.",
)
def repeat(
    folder: Path,
    as_json: bool,
    exit_code: bool,
    terraform_version: str | None,
    provider_version: str | None,
    provider_binary: Path | None,
) -> None:
    """Run a folder from --out or from an issue's page again, and print the verdict."""
    claim, options = steps_folder.read_whole(folder)
    if exit_code and provider_binary and not provider_version:
        try:
            checked_binary(provider_binary)
        except BadInput as error:  # the commit did not build
            _skip(error)
    options = with_versions(options, terraform_version, provider_version, provider_binary)
    if not exit_code:
        run_and_print(claim, options, as_json)
        return
    with _skipping_what_fails(claim, options):
        verdict = run_and_print(claim, options, as_json).verdict
    raise Answer(SYMPTOM if verdict.is_a_hit else CLEAN if verdict == Verdict.NOT_REPRODUCED else UNTESTABLE)


@contextmanager
def _skipping_what_fails(claim: Claim, options: Options) -> Iterator[None]:
    """A failure is the named build's or release's only if the folder runs without it. Any other ends the bisection."""
    try:
        yield
    except (BadInput, Fault) as error:
        if not (options.provider_binary or options.provider_version):
            raise
        with closing(new_runner(silent)) as runner:
            engine.establish(claim, runner, options)
        _skip(error)


def _skip(error: Exception) -> NoReturn:
    exit_status.print_error(str(error))
    raise Answer(UNTESTABLE)


COMMANDS = [repeat]
