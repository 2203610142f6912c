"""Records when access changed, so that a restore can tell what was revoked from what this install never had."""

from collections.abc import Mapping
from datetime import datetime

from django.contrib.auth.models import User
from django.utils import timezone

from triage.models import AccessChange, Credential, Membership, Repository

Grant = User | Membership | Credential


def name_of(row: Grant | Repository) -> str:
    """A name that the row has in every backup, and no other install's row has. Ids are used again, and names change."""
    if isinstance(row, Credential):
        return row.digest
    if isinstance(row, Membership):
        return f"{name_of(row.user)} in {name_of(row.repository)}"
    return f"{row.pk}@{(row.date_joined if isinstance(row, User) else row.created_at).timestamp()}"


def record(grant: Grant) -> None:
    store({name_of(grant): timezone.now()})


def store(times: Mapping[str, datetime]) -> None:
    changes = (AccessChange(subject=name, at=at) for name, at in times.items())
    AccessChange.objects.bulk_create(changes, update_conflicts=True, unique_fields=["subject"], update_fields=["at"])


def since(moment: datetime) -> dict[str, datetime]:
    return dict(AccessChange.objects.filter(at__gt=moment).values_list("subject", "at"))
