"""Marks issues for the control worker, which reads and assesses them in `triage.pipeline`."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Case, F, QuerySet, Value, When

from reproductions import queues, runs
from reproductions.models import Run
from triage.models import Activity, Attachment, Issue


def for_reading(issues: QuerySet[Issue], can_wait: bool = False) -> None:
    # One that is already waiting to be read keeps its place.
    place = Case(When(needs_reading=True, then=F("can_wait")), default=Value(True)) if can_wait else False
    issues.update(can_wait=place, needs_reading=True, revision=F("revision") + 1, reading_tries=0, reading_fault="")
    queues.wake_if_empty(queues.CONTROL)


def for_assessment(issues: QuerySet[Issue]) -> None:
    if issues.update(needs_assessing=True):
        queues.wake_if_empty(queues.CONTROL)


@transaction.atomic
def run_again(issues: QuerySet[Issue], author: User | None = None) -> int:
    """Queues a fresh reading, since the reader or the settings may have changed, and a run. Gives for how many.

    A run that is waiting for its turn or for a budget is moved to the front instead.
    """
    hurried = runs.hurry(Run.objects.filter(pk__in=issues.values("run")))
    idle = Issue.objects.filter(
        pk__in=list(
            issues.exclude(run__state__in=Run.ACTIVE)
            .exclude(needs_run=True, needs_reading=True)
            .values_list("pk", flat=True)
        )
    )
    idle.update(needs_run=True)
    Attachment.objects.filter(issue__in=idle).exclude(url="").update(is_due=True, fault="")
    Activity.objects.bulk_create(
        Activity(issue=it, author=author, text="asked for another run") for it in idle.only("pk")
    )
    for_reading(idle)
    return idle.count() + hurried
