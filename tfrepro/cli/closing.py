"""Whether a report can be closed. It needs no server, database or Redis."""

from dataclasses import replace
from pathlib import Path

import click
from packaging.version import Version

from reproductions.engine import bisecting
from reproductions.engine import reproduce as engine
from reproductions.engine.host.config import chosen_cli
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.runner import Progress
from reproductions.engine.model.text import clean
from reproductions.engine.reproduce.outlining import outlines_for
from reproductions.engine.reproduce.releases import LATEST
from reproductions.engine.verdicts import wording
from tfrepro.cli.inputs import FILE, REPORT_HELP, takes_report
from tfrepro.cli.searches import minutes_option
from tfrepro.cli.terminal import print_json, progress_on_terminal
from tfrepro.input_files import text_in
from tfrepro.runner import new_runner
from triage.closing import reasons, removals, words
from triage.reading import endings
from triage.reading.report import Report


@click.command(epilog=REPORT_HELP)
@takes_report()
@click.option("--changelog", type=FILE, help="The provider's changelog, to look for the issue's number in.")
@click.option("--number", type=click.IntRange(1), help="The issue's number, for --changelog.")
@minutes_option
def closable(report: Report, as_json: bool, changelog: Path | None, number: int | None, minutes: float) -> None:
    """List the reasons to close a report, each with its evidence. It closes nothing."""
    if bool(changelog) != bool(number):
        raise BadInput("Give --changelog and --number together.")
    if not minutes > 0:
        raise BadInput(f"--minutes must be above 0, not {minutes:g}.")
    claim, options = report.claim, Options(chosen_cli(), minutes=minutes)
    entries = (
        endings.entries_in(text_in(changelog, "The changelog"), reasons.home_of(claim.provider)) if changelog else []
    )
    original = reasons.original_named(report.thread, claim.provider)
    known = reasons.Known(report.thread, report.facts, claim, original=original)
    known = replace(known, entries=tuple(it for it in entries if it.number == number))
    with progress_on_terminal() as progress:
        known = replace(known, runs=_runs(claim, options, progress))
        if (question := removals.question_about(claim)) and not known.runs.is_still_there:
            with new_runner(progress) as runner:
                known = replace(known, outlines=outlines_for(question, runner, options.cli or claim.cli))
    found = reasons.reasons_for(known)
    if as_json:
        print_json({"reasons": [stored.plain(it) for it in found], "still_reproduces": known.runs.is_still_there})
        return
    for reason in found:
        click.secho(f"{words.headline(reason)} ({words.SOURCES[reason.source].lower()})", bold=True)
        click.echo(f"  {clean(reason.evidence)}")
    if not found:
        newest = known.runs.newest
        still = f" {wording.on_release(newest)}" if newest and known.runs.is_still_there else ""
        click.echo(f"No reason to close it was found.{still}")


def _runs(claim: Claim, options: Options, progress: Progress) -> reasons.Runs:
    """Tries the newest release. Then bisects for the fix if that is clean, or unsettled and said to be fixed."""
    newest = engine.reproduce(claim, new_runner(progress), replace(options, provider_version=LATEST))
    runs = reasons.Runs((newest,))
    is_unsettled = newest.established_on and wording.has_it(newest) is None
    is_said_fixed = claim.released_in and Version(claim.released_in) > Version(newest.established_on or "0")
    if runs.is_fixed or (is_unsettled and is_said_fixed):
        return replace(
            runs, spans=(bisecting.bisect(claim, new_runner(progress), replace(options, only_the_fix=True)),)
        )
    return runs


COMMANDS = [closable]
