"""The long searches: across releases, and for the least that shows the symptom."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import click

from reproductions import tentative
from reproductions.engine import bisecting, minimizing
from reproductions.engine.export import steps_folder
from reproductions.engine.model import stored
from reproductions.engine.model.building import CommitSpan
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.options import Options
from reproductions.engine.model.runner import Erasing, Runner
from reproductions.engine.model.text import clean, one_line
from reproductions.engine.reproduce.masking import log_without
from reproductions.engine.verdicts.wording import headline
from tfrepro.cli.inputs import REPORT_HELP, takes_report
from tfrepro.cli.options import claim_for, cli_option, options_from, out_option, steps_option, terraform_option
from tfrepro.cli.reproduce import print_result
from tfrepro.cli.terminal import print_json, progress_on_terminal
from tfrepro.runner import new_runner
from triage.reading.report import Report

Found = TypeVar("Found", Span, Minimal, CommitSpan)
_MARKS = {"seen": "● seen", "clean": "○ clean", "untestable": "⊘ untestable"}

minutes_option = click.option(
    "--minutes",
    type=float,
    default=Options.minutes,
    show_default=True,
    help="Start no further run after this many minutes.",
)


@click.command(epilog=REPORT_HELP)
@takes_report()
@terraform_option
@cli_option()
@steps_option
@minutes_option
def bisect(report: Report, as_json: bool, **given: Any) -> None:
    """Find the releases in which a report's symptom began and was fixed."""
    span = searched(
        bisecting.bisect,
        claim_for(report, given["steps"]),
        search_options(**given),
        lambda it: f"{it.probes} releases tried",
    )
    if as_json:
        print_json(stored.plain(span))
    elif not span.releases:
        click.echo(clean(span.summary))
    else:
        click.secho(headline(span.result), bold=True)
        if span.result.supplied:
            click.echo(clean(span.result.supplied))
        click.echo(f"{clean(tentative.summary(span))}\n")
        _print_strip(span)


@click.command(epilog=REPORT_HELP)
@takes_report()
@terraform_option
@cli_option()
@steps_option
@minutes_option
@out_option
def minimize(report: Report, as_json: bool, out: Path | None, **given: Any) -> None:
    """Cut a reproduction down to the least HCL that shows the same symptom."""
    claim, options = claim_for(report, given["steps"]), search_options(**given)
    if out:
        steps_folder.check_destination(out)
    secrets: dict[str, str] = {}
    found = searched(minimizing.minimize, claim, options, lambda it: f"{it.lines_after} lines", secrets.update)
    scenario = found.result.scenario if found.result.verdict.is_a_hit else None
    if out and scenario:
        steps_folder.write_steps(found.result, out, log_without(claim.recording, secrets))
    if as_json:
        print_json(stored.plain(found))
    elif not scenario:
        click.echo(clean(found.summary))
    else:
        print_result(found.result, out)
        for name, text in () if out else scenario.configurations.items():
            click.echo(f"\n{click.style(f'# {name}/main.tf', bold=True)}\n{clean(text).rstrip()}")
        click.echo(f"\n{clean(tentative.summary(found))}")


def _print_strip(span: Span) -> None:
    for state, alike in groupby(span.releases, lambda it: it.state):
        if state == "untested":
            click.echo(f"{'':10} · {len(list(alike))} not tested")
            continue
        for it in alike:
            why = clean(one_line(it.reason))[:300] if state == "untestable" else ""
            click.echo(f"{it.version:>10} {_MARKS[state]}  {why}".rstrip())


def search_options(minutes: float, **given: Any) -> Options:
    if not minutes > 0:
        raise BadInput(f"--minutes must be above 0, not {minutes:g}.")
    return replace(options_from(**given), minutes=minutes)


def searched(
    search: Callable[[Claim, Runner, Options, Callable[[Found], None]], Found],
    claim: Claim,
    options: Options,
    standing: Callable[[Found], str],
    erase: Callable[[Mapping[str, str]], None] = lambda _: None,
) -> Found:
    """Runs a search with progress on the terminal. Ctrl-C ends it with the best that it has found."""
    found: list[Found] = []
    with progress_on_terminal() as show:

        def progress(stage: str, done: int = 0, total: int = 0) -> None:
            show(f"{standing(found[-1])}. {stage}" if found else stage, done, total)

        try:
            return search(claim, new_runner(Erasing(progress, erase)), options, found.append)
        except KeyboardInterrupt:
            if not found:
                raise
            return found[-1]
        except Fault as fault:
            raise Fault(f"{fault} Until then: {tentative.summary(found[-1])}" if found else str(fault)) from fault


COMMANDS = [bisect, minimize]
