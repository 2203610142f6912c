"""The two things that runs and issues must tell each other. Runs know nothing of issues, so these are signals."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from reproductions.models import Run
from reproductions.runs import run_finished
from triage import assessment
from triage.models import Issue


@receiver(run_finished)
def assess_with_the_verdict(run: Run, **_: Any) -> None:
    assessment.queue(Issue.objects.filter(run=run))


@receiver(pre_delete, sender=Issue)
def delete_its_runs(instance: Issue, **_: Any) -> None:
    instance.runs.all().delete()
