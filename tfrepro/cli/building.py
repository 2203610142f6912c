"""`suspects --build`: the commits are built, and bisected."""

from collections.abc import Callable
from typing import Any

import click
from packaging.version import Version

from reproductions.engine.bisecting.commits import bisect_commits
from reproductions.engine.host.building import GoBuilder
from reproductions.engine.host.clone import Clone
from reproductions.engine.model import stored
from reproductions.engine.model.building import Boundary, CommitSpan
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.commits import Suspects
from reproductions.engine.model.options import Options
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.text import clean, one_line
from tfrepro.cli.searches import searched

MOST_LISTED = 20
_MARKS = {"unbuildable": "does not build", "untestable": "cannot be tested"}


def check_size(claim: Claim, clone: Clone) -> None:
    """Refuses a provider that is too large to build, before any release is downloaded."""
    versions = clone.versions()
    version = next((it for it in versions if it == claim.provider_version), max(versions, key=Version))
    GoBuilder(clone, claim.provider or "").check_size(clone.tag(version))


def build_and_bisect(claim: Claim, options: Options, clone: Clone, found: Suspects) -> CommitSpan:
    def search(claim: Claim, runner: Runner, options: Options, so_far: Callable[[CommitSpan], None]) -> CommitSpan:
        builder = GoBuilder(clone, claim.provider or "", runner.progress, is_trusted=True)
        return bisect_commits(claim, runner, clone, builder, found, options, so_far)

    return searched(search, claim, options, lambda it: f"{it.builds} commits built")


def as_json(span: CommitSpan) -> dict[str, Any]:
    commits = {"first_bad_commit": span.first_bad_commit, "first_fixed_commit": span.first_fixed_commit}
    return commits | {"build": stored.plain(span)}


def print_span(span: CommitSpan) -> None:
    click.secho("\nBuilt from source", bold=True)
    click.echo(clean(span.summary))
    _print_candidates("Brought in by", span.began)
    _print_candidates("Fixed by", span.fixed)


def _print_candidates(heading: str, boundary: Boundary | None) -> None:
    if not (boundary and boundary.candidates):
        return
    click.secho(f"\n{heading}{'' if boundary.commit else ' one of'}", bold=True)
    for it in boundary.candidates[:MOST_LISTED]:
        why = f"\n    It {_MARKS[it.state]}: {one_line(it.reason)[:300]}" if it.state in _MARKS else ""
        click.echo(clean(f"  {it.commit[:10]} {it.subject}{why}"))
    if more := boundary.candidates[MOST_LISTED:]:
        click.echo(f"  and {len(more)} more")
