"""Each machine keeps stored runs in its own cache. These rows tell them all whose stored runs must go."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from reproductions import queues
from reproductions.models import ErasedRun, Run

LIFETIME = timedelta(days=3)  # longer than that of a stored run


def owner_of(run: Run) -> str:
    """The name that marks its stored runs. Its id alone will not do, since installs can share a cache."""
    return f"{run.pk}-{run.created_at:%Y%m%d%H%M%S%f}"


def record(runs: Iterable[Run]) -> None:
    recent = [it for it in runs if it.started_at and (it.ended_at or timezone.now()) > timezone.now() - LIFETIME]
    if ErasedRun.objects.bulk_create(ErasedRun(owner=owner_of(it)) for it in recent):
        queues.wake_if_empty(queues.VERDICTS)


def owners() -> set[str]:
    return set(ErasedRun.objects.values_list("owner", flat=True))
