"""What runs and issues must tell each other. Runs know nothing of issues, so these are signals."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from reproductions.models import Run
from reproductions.runs import run_ended
from triage import assessment, budgets
from triage.models import Issue, Repository


@receiver(run_ended)
def assess_with_the_verdict(run: Run, **_: Any) -> None:
    assessment.queue(Issue.objects.filter(runs=run))


@receiver(run_ended)
def charge_for_it(run: Run, **_: Any) -> None:
    if run.charged_to and (repository := Repository.objects.filter(issues__runs=run).first()):
        budgets.enforce(repository, run.charged_to)


@receiver(pre_delete, sender=Issue)
def delete_its_runs(instance: Issue, **_: Any) -> None:
    instance.runs.all().delete()
