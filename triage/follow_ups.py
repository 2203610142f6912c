"""Runs that add to an issue's verdict: another release, bisecting and minimising."""

from dataclasses import replace

from django.contrib.auth.models import User
from django.db import transaction

from reproductions import runs
from reproductions.engine import export, stored
from reproductions.engine.errors import BadInput
from reproductions.engine.options import Options
from reproductions.engine.types import Claim
from reproductions.models import Run
from triage.models import Issue

MOST_SHOWN = 20


@transaction.atomic
def start(issue: Issue, kind: str, version: str | None = None, author: User | None = None) -> Run:
    """One that is already queued or running is not started again."""
    base = Issue.objects.select_for_update().get(pk=issue.pk).run
    if not base:
        raise BadInput("It has no run yet. Run it first.")
    if kind not in (Run.Kind.RELEASE, Run.Kind.BISECT, Run.Kind.MINIMISE):
        raise BadInput("A verdict can be followed by another release, by bisecting or by minimising.")
    if (kind == Run.Kind.RELEASE) != bool(version):
        raise BadInput("Give the version to try, such as 5.31.0." if not version else "A search takes no version.")
    options = stored.load(Options, base.options) if base.options else Options()
    options = replace(options, provider_version=export.checked_version(version) if version else None)
    if same := base.follow_ups.filter(kind=kind, state__in=Run.ACTIVE, options=stored.dump(options)).first():
        return same
    runs.hurry(Run.objects.filter(pk=base.pk))
    run = runs.request(
        stored.load(Claim, base.claim), options, kind=kind, follows=base, priority=Run.Priority.FOLLOW_UP
    )
    issue.runs.add(run)
    if author:
        issue.activities.create(author=author, text=f"started {run.purpose}")
    return run


def of(issue: Issue) -> list[Run]:
    """The latest for each purpose, in the order that they were asked for."""
    found = issue.run.follow_ups.defer("claim").order_by("-pk")[:MOST_SHOWN] if issue.run else []
    return list({run.purpose: run for run in reversed(list(found))}.values())
