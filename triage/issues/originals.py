"""Brings the duplicates of an issue back to be decided when its row is deleted, by whatever path."""

from typing import Any

from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from triage.issues import decisions
from triage.models import Issue


@receiver(pre_delete, sender=Issue)
def note_its_duplicates(instance: Issue, **_: Any) -> None:
    vars(instance)["orphans"] = list(instance.duplicates.only("pk"))


@receiver(post_delete, sender=Issue)
def release_its_duplicates(instance: Issue, **_: Any) -> None:
    """Only now is it known which of them were not deleted along with it."""
    if orphans := vars(instance).pop("orphans"):
        decisions.decide(orphans, decisions.RELEASE, None)
