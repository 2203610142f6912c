"""Runs that add to an issue's verdict: other releases, bisecting and minimizing."""

from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from packaging.version import Version

from reproductions import runs
from reproductions.engine.export import steps_folder
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.reproduce.releases import LATEST
from reproductions.models import Run
from triage.models import Issue

Kind = Run.Kind
MOST_SHOWN = 20


@transaction.atomic
def start(issue: Issue, kind: str, version: str | None = None, author: User | None = None) -> Run:
    """Starts a follow-up for a maintainer, unless the same one is queued or running."""
    base = Issue.objects.select_for_update().get(pk=issue.pk).run
    if not base:
        raise BadInput("It has no run yet. Run it first.")
    if kind not in (Kind.RELEASE, Kind.BISECT, Kind.MINIMIZE):
        raise BadInput("A verdict can be followed by another release, by bisecting or by minimizing.")
    if (kind == Kind.RELEASE) != bool(version):
        raise BadInput("Give the version to try, such as 5.31.0." if not version else "A search takes no version.")
    if version == LATEST:
        kind = Kind.LATEST
    elif version:
        version = steps_folder.checked_version(version)
    under_way = base.follow_ups.filter(kind=kind, state__in=Run.ACTIVE)
    active = (it for it in under_way if not (it.options or {}).get("only_the_fix"))
    if not (run := next((it for it in active if it.version == version), None)):
        run = request(issue, base, kind, version)
        if author:
            issue.activities.create(author=author, text=f"started {run.purpose}")
    runs.hurry(Run.objects.filter(pk__in=[base.pk, run.pk]))
    return run


def request(
    issue: Issue,
    base: Run,
    kind: str,
    version: str | None,
    only_the_fix: bool = False,
    minutes: float = 0,
    **fields: Any,
) -> Run:
    options = stored.load(Options, base.options) if base.options else Options()
    options = replace(options, provider_version=version, only_the_fix=only_the_fix, minutes=minutes or options.minutes)
    claim = stored.load(Claim, base.claim)
    # A release that only stood in for the reported one would otherwise change as more come out.
    if base.has_it and base.outcome and base.outcome.substituted and not base.outcome.established_on:
        claim = replace(claim, provider_version=base.outcome.provider_version, version_stated=False)
    fields = {
        "kind": kind,
        "follows": base,
        "priority": Run.Priority.FOLLOW_UP,
        "recording_id": base.recording_id,
    } | fields
    issue.runs.add(run := runs.request(claim, options, **fields))
    return run


def follow(issue: Issue, base: Run) -> None:
    """Queues what follows a new hit: a run on the newest release, and on one that is said to have the fix."""
    if not (result := base.outcome):
        return
    _inherit(issue, base)
    if not result.verdict.is_a_hit:
        return
    wanted = {Kind.LATEST: LATEST}
    claimed = stored.load(Claim, base.claim).released_in
    if claimed and Version(claimed) > Version(result.established_on or result.provider_version or "0"):
        wanted = {Kind.CLAIMED_FIX: claimed} | wanted
    kept = base.follow_ups.filter(state__in=[*Run.ACTIVE, *([Run.State.FINISHED] if not base.is_fresh else [])])
    fields: dict[str, Any] = {"priority": max(base.priority, Run.Priority.FOLLOW_UP), "charged_to": base.charged_to}
    for kind, version in wanted.items():
        if not any(it.version == version for it in kept.filter(kind=kind)):
            request(issue, base, kind, version, is_fresh=base.is_fresh, **fields)


def _inherit(issue: Issue, base: Run) -> None:
    """Moves earlier runs' follow-ups to this one if it is the very same reproduction, and cancels the others."""

    def essence(run: Run) -> object:
        it, answers = run.outcome, run.is_replayed and run.recording_id
        return it and (it.verdict, it.provider, it.provider_version, it.symptom, it.scenario, answers)

    for earlier in issue.runs.filter(follow_ups__isnull=False).exclude(pk=base.pk).distinct():
        if essence(earlier) == essence(base):
            earlier.follow_ups.update(follows=base)
        else:
            runs.cancel(earlier.follow_ups.filter(build=None))


def of(issue: Issue) -> list[Run]:
    """The latest for each purpose, in the order that they were asked for. Of weekly re-checks, only the last.

    One that has finished is not hidden by a later try that has not.
    """
    if not issue.run:
        return []
    found = issue.run.follow_ups.defer("claim").exclude(kind=Kind.FIX).order_by("-pk")
    rechecks, others = found.filter(kind=Kind.RECHECK, state=Run.State.FINISHED), found.exclude(kind=Kind.RECHECK)
    recent = {*others[:MOST_SHOWN], *others.filter(state=Run.State.FINISHED)[:MOST_SHOWN], *rechecks[:1]}
    in_order = sorted(recent, key=lambda run: run.pk)
    finished = {run.purpose: run for run in in_order if run.state == Run.State.FINISHED}
    latest = {run.purpose: run for run in in_order}.values()
    beside = [it for it in latest if it.state != Run.State.CANCELLED or it.purpose not in finished]
    shown = [run for run in in_order if run in beside or run in finished.values()]
    # Several purposes can come to one release. Its answer is given once, under the purpose that says the most.
    answers = {_answer(run): run for run in sorted(shown, key=lambda run: run.kind == Kind.CLAIMED_FIX)}
    return [run for run in shown if answers[_answer(run)] == run]


def _answer(run: Run) -> object:
    if run.is_a_comparison and run.outcome and run.has_it is not None:
        return run.outcome.provider_version, run.has_it
    return run


def ended(issue: Issue) -> list[Run]:
    """Those worth telling: for each purpose the finished one, or else the last try."""
    over = [it for it in of(issue) if not it.is_active]
    finished = {it.purpose for it in over if it.state == Run.State.FINISHED}
    return [it for it in over if it.state == Run.State.FINISHED or it.purpose not in finished]
