"""The options of the commands that run Terraform, and what they become for the engine."""

from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from reproductions.engine.export import steps_folder
from reproductions.engine.export.proposals import read_proposal
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.toolchain import Cli
from reproductions.engine.reproduce.releases import LATEST
from tfrepro.cli.inputs import FILE, Decorator, checked_binary, stacked
from triage.reading.artefacts import recorded_in_text
from triage.reading.report import Report

terraform_option = click.option(
    "--terraform-version", metavar="VERSION", help="Use only this version of Terraform or OpenTofu."
)
steps_option = stacked(
    click.option("--steps", type=FILE, metavar="DIR", help="Run this folder from --out in place of the report's HCL."),
    click.option(
        "--proposal",
        type=FILE,
        metavar="DIR",
        help="As --steps, for a folder that you do not trust. Only the report says what the symptom is.",
    ),
)
out_option = click.option(
    "--out", type=FILE, metavar="DIR", help="Write the configurations, and a script that repeats the run."
)
version_options = stacked(
    click.option(
        "--provider-version",
        metavar="VERSION",
        help="After the reported release, try this one or `latest`, and give the verdict for it.",
    ),
    click.option(
        "--provider-binary",
        type=FILE,
        help="After the reported release, try this build of the provider, and give the verdict for it.",
    ),
    terraform_option,
)


def cli_option(default: str = "the one that the report used") -> Decorator:
    return click.option("--cli", type=click.Choice(get_args(Cli)), help=f"The program to run. Default: {default}.")


def with_versions(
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
        version = provider_version if provider_version == LATEST else steps_folder.checked_version(provider_version)
        options = replace(options, provider_version=version)
    return (
        replace(options, cli_version=steps_folder.checked_version(terraform_version)) if terraform_version else options
    )


def options_from(cli: Cli | None, steps: Path | None, proposal: Path | None, **versions: Any) -> Options:
    options = with_versions(Options(cli or chosen_cli()), **versions)
    if steps and proposal:
        raise BadInput("Give --steps or --proposal, not both.")
    if proposal:
        return replace(options, proposal=read_proposal(proposal))
    if not steps:
        return options
    return steps_folder.with_steps(
        replace(options, recorded=tuple(recorded_in_text(steps_folder.read_state(steps)))), steps
    )


def claim_for(report: Report, steps: Path | None) -> Claim:
    """A folder from a replay holds the log's answers, for when --log is not given again."""
    return replace(
        report.claim, recording=report.claim.recording or (steps_folder.read_recording(steps) if steps else None)
    )
