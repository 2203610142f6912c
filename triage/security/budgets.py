"""Bounds the workers' time that posts on GitHub can take. A run that is over a budget waits, and is not dropped."""

from datetime import datetime, timedelta

from django.utils import timezone

from reproductions import runs
from reproductions.models import Run
from triage.models import Repository

WINDOW = timedelta(days=1)
LEAST_COST = timedelta(seconds=20)  # so that quick runs are bounded in number too
Cost = tuple[datetime, timedelta]


def enforce(repository: Repository, author: str) -> None:
    """Holds the queued runs that are over a budget. Call it when a charged run is queued, and when one ends."""
    now = timezone.now()
    charged = Run.objects.filter(issues__repository=repository).exclude(charged_to="")
    started = charged.filter(started_at__gt=now - WINDOW).order_by("-started_at")
    costs = [
        (by, (start, max(LEAST_COST, (end or now) - start) * max(tries, 1)))
        for by, start, end, tries in started.values_list("charged_to", "started_at", "ended_at", "tries")
        if start
    ]
    if until := free_at([cost for _, cost in costs], repository.minutes_in_all):
        runs.hold(charged, until, f"Posts in {repository} have used its {repository.minutes_in_all} minutes a day.")
    if until := free_at([cost for by, cost in costs if by == author], repository.minutes_per_author):
        why = f"Posts by {author} have used their {repository.minutes_per_author} minutes a day."
        runs.hold(charged.filter(charged_to=author), until, why)


def free_at(newest_first: list[Cost], minutes: int) -> datetime | None:
    left = timedelta(minutes=minutes)
    for start, cost in newest_first:
        if (left := left - cost) <= timedelta():
            return start + WINDOW
    return None
