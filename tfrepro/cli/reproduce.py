"""Commands that run Terraform. They need no server, database or Redis."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click

from reproductions.engine import acceptance, export, ladder, stored, wording
from reproductions.engine.errors import BadInput
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.host.terraform import TerraformRunner
from reproductions.engine.options import Options
from reproductions.engine.pasted import clean
from reproductions.engine.releases import LATEST
from reproductions.engine.types import Claim, Cli, Result, Verdict
from reproductions.engine.wording import headline
from tfrepro.cli.inputs import FILE, REPORT_HELP, checked_binary, takes_report
from tfrepro.cli.terminal import json_option, print_fields, print_json, progress_on_terminal
from triage.reading.artefacts import recorded_in_text
from triage.reading.report import Report

F = TypeVar("F", bound=Callable[..., Any])

terraform_option = click.option("--terraform-version", metavar="VERSION", help="Use only this Terraform or OpenTofu.")
cli_option = click.option(
    "--cli", type=click.Choice(["terraform", "opentofu"]), help="Default: the one that the report used."
)
steps_option = click.option(
    "--steps", type=FILE, metavar="DIR", help="Run DIR as written, in place of the report's HCL."
)
out_option = click.option(
    "--out", type=FILE, metavar="DIR", help="Write the configurations, and a script that repeats the run."
)


def _version_options(command: F) -> F:
    for option in [
        terraform_option,
        click.option("--provider-binary", type=FILE, help="Reproduce, then give the verdict for this build."),
        click.option(
            "--provider-version",
            metavar="VERSION",
            help="Reproduce, then give the verdict for this release, or for the latest.",
        ),
    ]:
        command = option(command)
    return command


def _with_versions(
    options: Options,
    terraform_version: str | None,
    provider_version: str | None = None,
    provider_binary: Path | None = None,
) -> Options:
    if provider_binary and provider_version:
        raise BadInput("Give --provider-version or --provider-binary, not both.")
    if provider_binary:
        options = replace(options, provider_version=None, provider_binary=checked_binary(provider_binary))
    if provider_version:
        version = provider_version if provider_version == LATEST else export.checked_version(provider_version)
        options = replace(options, provider_version=version)
    return replace(options, cli_version=export.checked_version(terraform_version)) if terraform_version else options


def options_from(cli: Cli | None, steps: Path | None, **versions: Any) -> Options:
    options = _with_versions(Options(cli or chosen_cli()), **versions)
    if not steps:
        return options
    return export.with_steps(replace(options, recorded=tuple(recorded_in_text(export.read_state(steps)))), steps)


def claim_for(report: Report, steps: Path | None) -> Claim:
    """A folder from a replay holds the log's answers, for when --log is not given again."""
    return replace(report.claim, recording=report.claim.recording or (export.read_recording(steps) if steps else None))


@click.command(epilog=REPORT_HELP)
@takes_report()
@_version_options
@cli_option
@steps_option
@out_option
def reproduce(
    report: Report, as_json: bool, cli: Cli | None, steps: Path | None, out: Path | None, **versions: Any
) -> None:
    """Try a report on the real provider, and print the verdict."""
    options = options_from(cli, steps, **versions)
    if out:
        export.check_destination(out)
    _run(claim_for(report, steps), options, as_json, out)


@click.command()
@click.argument("folder", type=FILE)
@_version_options
@json_option
def repeat(folder: Path, as_json: bool, **versions: Any) -> None:
    """Run a folder from --out or from an issue's page again, and print the verdict."""
    claim, options = export.read_whole(folder)
    _run(claim, _with_versions(options, **versions), as_json)


def _run(claim: Claim, options: Options, as_json: bool, out: Path | None = None) -> None:
    with progress_on_terminal() as progress:
        result = ladder.reproduce(claim, TerraformRunner(progress), options)
    if out and result.scenario:
        export.write_steps(result, out, claim.recording)
    if as_json:
        print_json(stored.plain(result))
        return
    if options.provider_binary:
        click.secho(f"{wording.fix_headline(result)}. ", bold=True, nl=False)
    print_result(result, out)


def print_result(result: Result, out: Path | None) -> None:
    click.echo(click.style(headline(result), bold=True) + f"\n{clean(result.reason)}\n")
    has_steps = result.scenario and result.scenario.has_state
    steps = [f"{n}. {it}" for n, it in enumerate(result.scenario.steps, 1)] if result.scenario and has_steps else []
    saved = out and (out / "run.sh" if result.scenario else "nothing was run, so nothing was written")
    fields = {"reported": result.reported, "observed": result.evidence, "hint": result.hint, "steps": steps}
    ran_with = result.cli and f"{result.cli} {result.terraform_version}"
    print_fields(fields | {"assumed": result.assumptions, "ran_with": ran_with, "repeat": saved})


@click.command("export-test")
@click.argument("folder", type=FILE)
def export_test(folder: Path) -> None:
    """Run a folder again and, if it reproduces, print it as a terraform-plugin-testing acceptance test."""
    claim, options = export.read_whole(folder)
    with progress_on_terminal() as progress:
        result = ladder.reproduce(claim, TerraformRunner(progress), replace(options, provider_version=None))
    if result.verdict != Verdict.REPRODUCED:
        raise BadInput(f"Only what reproduces can be exported. {headline(result)} {result.reason}")
    click.echo(acceptance.go_test(result), nl=False)


COMMANDS = [reproduce, repeat, export_test]
