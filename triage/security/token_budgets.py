"""Bounds the workers' time that a scoped token can take in a day."""

import math
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from reproductions import runs
from reproductions.models import Run
from triage.models import Charge, Credential
from triage.security.budgets import LEAST_COST, WINDOW, Cost, free_at
from triage.security.rate_limits import TooOften

MINUTE = timedelta(minutes=1)  # set aside for a proposal until it has ended
SOON = 15  # seconds


def require_some(token: Credential) -> None:
    """Raises TooOften if the token has no minutes left. Call it in the transaction that charges the run."""
    if token.minutes is None or left(token) > timedelta():
        return
    limit = f"This token has {token.minutes} minutes of runs a day"
    if until := _spent_until(token):
        seconds = max(1, math.ceil((until - timezone.now()).total_seconds()))
        raise TooOften(f"{limit}, and has used them until {until:%Y-%m-%d %H:%M} UTC.", seconds)
    raise TooOften(f"{limit}, and the rest is set aside for its runs that have not ended.", SOON)


def left(token: Credential) -> timedelta:
    assert token.minutes is not None
    return max(timedelta(), token.minutes * MINUTE - sum(map(_taken, _recent(token)), timedelta()))


def minutes_left(token: Credential) -> int | None:
    return round(left(token) / MINUTE) if token.is_scoped else None


def charge(token: Credential, run: Run) -> None:
    if token.minutes is not None:
        token.charges.create(run=run)


def enforce(ended: Run) -> None:
    """A run can take longer than was set aside for it. Those behind it then wait."""
    if (found := Charge.objects.filter(run=ended).first()) and (until := _spent_until(found.token)):
        why = f"Its token has used its {found.token.minutes} minutes a day."
        runs.hold(Run.objects.filter(charge__token=found.token), until, why)


def _recent(token: Credential) -> QuerySet[Run]:
    counted = Q(state__in=Run.ACTIVE) | Q(started_at__gt=timezone.now() - WINDOW)
    return Run.objects.filter(counted, charge__token=token).defer("claim", "result", "finding")


def _used(run: Run) -> timedelta:
    if not run.started_at:
        return timedelta()
    end: datetime = run.ended_at or (timezone.now() if run.state == Run.State.RUNNING else run.started_at)
    return max(LEAST_COST, end - run.started_at) * max(run.tries, 1)


def _taken(run: Run) -> timedelta:
    is_a_search = run.kind in (Run.Kind.BISECT, Run.Kind.MINIMIZE)
    set_aside = (run.options["minutes"] if is_a_search and run.options else 1) * MINUTE
    return max(_used(run), set_aside) if run.is_active else _used(run)


def _spent_until(token: Credential) -> datetime | None:
    costs: list[Cost] = [(it.started_at, _used(it)) for it in _recent(token) if it.started_at]
    return free_at(sorted(costs, reverse=True), token.minutes or 0)
