"""A saved run as a Go test."""

from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from reproductions.engine import reproduce as engine
from reproductions.engine.export import acceptance, steps_folder
from reproductions.engine.host.clone import open_clone
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Verdict
from reproductions.engine.verdicts.wording import headline
from tfrepro.cli.inputs import FILE
from tfrepro.cli.terminal import progress_on_terminal
from tfrepro.runner import new_runner


@click.command("export-test")
@click.argument("folder", type=FILE)
@click.option(
    "--source", type=FILE, metavar="CLONE", help="A git clone of the provider, so that the test fits its tests."
)
def export_test(folder: Path, source: Path | None) -> None:
    """Run a folder from --out again and, if it reproduces, print it as a Go acceptance test."""
    claim, options = steps_folder.read_whole(folder)
    with ExitStack() as stack:
        if clone := source and stack.enter_context(open_clone(source)):
            clone.check_provider(claim.provider or "")
        with progress_on_terminal() as progress:
            result = engine.reproduce(claim, new_runner(progress), replace(options, provider_version=None))
        if result.scenario:
            acceptance.check_steps(result.scenario)
        if result.verdict != Verdict.REPRODUCED:
            raise BadInput(f"Only what reproduces can be exported. {headline(result)} {result.reason}")
        test = acceptance.go_test(result, source=clone or None)
    click.echo(test.text, nl=False)
    click.echo(f"Save it as {test.path} in the provider's repository, and run:\n  {test.command}", err=True)


COMMANDS = [export_test]
