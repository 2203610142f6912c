"""The commits that may have brought a symptom in, or fixed it."""

from pathlib import Path
from typing import Any

import click

from reproductions.engine import bisecting, suspects
from reproductions.engine.export.steps_folder import checked_version
from reproductions.engine.host.clone import open_clone
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import History, Suspect, Suspects
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.findings import Span
from reproductions.engine.model.text import clean
from tfrepro.cli import building
from tfrepro.cli.inputs import FILE, REPORT_HELP, takes_report
from tfrepro.cli.options import claim_for, cli_option, steps_option, terraform_option
from tfrepro.cli.searches import minutes_option, search_options, searched
from tfrepro.cli.terminal import print_json
from triage.reading.report import Report


@click.command("suspects", epilog=REPORT_HELP)
@takes_report()
@click.option("--source", type=FILE, metavar="DIR", required=True, help="A git clone of the provider, bare or not.")
@click.option("--bad", metavar="VERSION", help="The first release with the symptom, if known. Skips the bisection.")
@click.option("--good", metavar="VERSION", help="With --bad: a release without it. Default: the one before.")
@click.option("--fixed", metavar="VERSION", help="The release that fixed it, if known. Skips the bisection.")
@click.option("--build", is_flag=True, help="Also build the commits and bisect them, to find the exact one.")
@terraform_option
@cli_option()
@steps_option
@minutes_option
def name_suspects(
    report: Report,
    as_json: bool,
    source: Path,
    good: str | None,
    bad: str | None,
    fixed: str | None,
    build: bool,
    **given: Any,
) -> None:
    """Name the commits that may have caused a report's symptom, and those that may have fixed it."""
    claim, options = claim_for(report, given["steps"]), search_options(**given)
    good, bad, fixed = (it and checked_version(it) for it in (good, bad, fixed))
    if good and not bad:
        raise BadInput("Give --bad with --good.")
    with open_clone(source) as history:
        _check(claim, history)
        if build:
            building.check_size(claim, history)
        if bad or fixed:
            span, found = None, suspects.in_given_releases(claim, history, good, bad, fixed)
        else:
            span = searched(bisecting.bisect, claim, options, lambda it: f"{it.probes} releases tried")
            found = suspects.after_bisecting(claim, span, history)
        if not as_json:
            _print(found, span)
        try:
            built = building.build_and_bisect(claim, options, history, found) if build else None
        except Fault as fault:
            raise Fault(" ".join([str(fault), *_in_brief(found)])) from fault
    if as_json:
        of_builds = building.as_json(built) if built else {}
        print_json(stored.plain(found) | {"bisection": span and stored.plain(span)} | of_builds)
    elif built:
        building.print_span(built)


def _in_brief(found: Suspects) -> list[str]:
    lists = {"May have brought it in": found.suspects, "May have fixed it": found.fixes}
    return [f"{what}: {', '.join(it.commit[:10] for it in commits)}." for what, commits in lists.items() if commits]


def _check(claim: Claim, history: History) -> None:
    """Refuses a clone that does not suit the report, before the bisection takes minutes."""
    if not claim.provider:
        raise BadInput("The report does not say which provider it is about. Give --provider or --repository.")
    history.check_provider(claim.provider)
    if not history.versions():
        raise BadInput("The clone has no tags of releases. Fetch the tags of the provider's own repository into it.")


def _print(found: Suspects, span: Span | None) -> None:
    if span and span.first_bad:
        click.echo(clean(span.summary))
    click.echo(clean(found.summary))
    _print_commits("May have brought it in", found.suspects)
    _print_commits("May have fixed it", found.fixes)
    if found.frames:
        click.secho(f"\nThe panic, at {found.frames[0].tag}", bold=True)
    for frame in found.frames:
        note = "" if frame.exact else " (the function's first line)"
        click.echo(clean(f"  {frame.function}{note}\n    {frame.url}"))


def _print_commits(heading: str, commits: tuple[Suspect, ...]) -> None:
    if commits:
        click.secho(f"\n{heading}", bold=True)
    for rank, it in enumerate(commits, 1):
        lines = [f"{rank}. {it.commit[:10]} {it.subject}", it.reason, it.changelog and f"Changelog: {it.changelog}"]
        click.echo(clean("\n   ".join(filter(None, [*lines, it.pull_request_url or it.url]))))


COMMANDS = [name_suspects]
