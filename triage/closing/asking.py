"""The runs that are started unasked, to learn whether an issue can be closed."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone
from packaging.version import Version

from reproductions import runs
from reproductions.engine.model import stored
from reproductions.engine.model.outlines import Outlines, Question
from reproductions.models import Run
from triage.checks import follow_ups
from triage.closing import removals
from triage.closing.reasons import Known
from triage.models import Closable, Issue, Release
from triage.security import budgets

DAYS_UNTIL_OFFERED = 7
NEWS = timedelta(days=1)
SCHEMA_MINUTES = 30  # in a day, for the whole install


def find_the_fix(issue: Issue, known: Known) -> bool:
    """Queues a bisection for the fix, once each time that the symptom goes. Gives whether that will start now."""
    if not (settings.CLOSING_RUNS and (base := issue.run) and issue.repository and known.runs.is_fixed):
        return False
    last_bad = known.runs.last_bad
    if any(it.first_fixed and Version(it.first_fixed) > last_bad for it in known.runs.spans):
        return False
    clean = base.follow_ups.filter(verdict="not_reproduced").exclude(kind__in=[Run.Kind.FIX, Run.Kind.BISECT])
    since = [
        it.pk for it in clean.defer("claim") if Version((it.outcome and it.outcome.provider_version) or "0") > last_bad
    ]
    if base.follow_ups.filter(kind=Run.Kind.BISECT, pk__gt=min(since, default=0)).exists():
        return False
    fields: dict[str, Any] = {"priority": max(base.priority, Run.Priority.FOLLOW_UP), "charged_to": base.charged_to}
    if not clean.filter(ended_at__gt=timezone.now() - NEWS).exists():
        # An upgrade finds many at once, and they must not use up the new issues' budget.
        fields = {"priority": Run.Priority.BACKLOG}
    run = follow_ups.request(issue, base, Run.Kind.BISECT, None, only_the_fix=True, **fields)
    if run.charged_to:
        budgets.enforce(issue.repository, base.charged_to)
    return Run.objects.filter(pk=run.pk, held_because="").exists()


def outlines(row: Closable, known: Known, published: Release | None) -> Outlines | None:
    """What the two schemas have, if a worker has read them. Otherwise it queues that, and gives None."""
    if known.runs.is_still_there or not (question := removals.question_about(known.claim)):
        return None
    if published:
        is_just_out = (timezone.now() - published.published_at).days < DAYS_UNTIL_OFFERED
        question = replace(question, published=published.version, is_just_out=is_just_out)
    if (run := row.schema_run) and _answers(run, question):
        return run.outlines
    if settings.CLOSING_RUNS:
        row.schema_run = runs.ask(question)
        Run.objects.filter(pk=run.pk if run else 0).delete()
        enforce_the_schema_budget()
    return None


def enforce_the_schema_budget() -> None:
    """Holds the readings of schemas once they have had the day's minutes. A backlog can name hundreds of releases."""
    readings = Run.objects.filter(kind=Run.Kind.SCHEMAS)
    recent = readings.filter(started_at__gt=timezone.now() - budgets.WINDOW).order_by("-started_at")
    costs = [(start, end - start) for start, end in recent.values_list("started_at", "ended_at") if start and end]
    if until := budgets.free_at(costs, SCHEMA_MINUTES):
        runs.hold(readings, until, f"Looking for removed resources has used its {SCHEMA_MINUTES} minutes a day.")


def _answers(run: Run, question: Question) -> bool:
    """Whether the run answers the question. An answer with no removal stands until the next major version."""
    asked = stored.load(Question, run.claim)
    if replace(asked, published=question.published, is_just_out=question.is_just_out) != question:
        return False
    if asked.published == question.published:
        return True
    now, found = Version(question.published or "0"), run.outlines
    if found and Version(found.newest) >= now:
        return True
    seen = found.newest if found else asked.published if run.state == Run.State.FINISHED else None
    return bool(seen and now.major and Version(seen).major == now.major and not (found and found.has_losses))
