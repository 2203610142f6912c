"""Frees what is bulky and old. Nothing that a verdict, a decision or a later run rests on is touched."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from reproductions import erased_runs
from reproductions.models import Attempt, ErasedRun
from triage.erasing import indexes
from triage.models import Delivery
from triage.proposing import proposals
from triage.security.budgets import WINDOW

BATCH = 50  # of each kind in one sweep, which has other things to do


def sweep() -> None:
    now = timezone.now()
    old = now - timedelta(days=min(settings.KEEP_DAYS, 100_000))
    for row in _some(Attempt.objects.filter(is_pruned=False, created_at__lt=old), size=1):
        for observation in row.values_list("observation", flat=True):
            steps = [step | {"log": ""} for step in observation["steps"]]
            row.update(is_pruned=True, observation=observation | {"steps": steps})
    # The row stays, so that a redelivery is known. One that failed stays whole, so that it can be tried again.
    for rows in _some(Delivery.objects.filter(is_pruned=False, fault="", processed_at__lt=old)):
        rows.update(is_pruned=True, payload="{}")
    for rows in _some(proposals.misses_before(min(old, now - WINDOW))):  # a budget counts those of the last day
        rows.delete()
    for rows in _some(ErasedRun.objects.filter(erased_at__lt=now - erased_runs.LIFETIME)):
        rows.delete()
    indexes.compact_some()
    sign_ins = [it.objects for it in apps.get_app_config("axes").get_models() if hasattr(it, "attempt_time")]  # type: ignore[attr-defined]
    for expired in (Session.objects.filter(expire_date__lt=now), *(it.filter(attempt_time__lt=old) for it in sign_ins)):
        for rows in _some(expired):
            rows.delete()


def _some(rows: QuerySet[Any], size: int = BATCH) -> Iterator[QuerySet[Any]]:
    """One batch, in parts of that size. With nothing to prune, nothing is written."""
    keys = list(rows.order_by().values_list("pk", flat=True)[:BATCH])
    for start in range(0, len(keys), size):
        yield rows.filter(pk__in=keys[start : start + size])
