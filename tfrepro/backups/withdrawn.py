"""A restore over a live install must not bring back access that was revoked, or a secret that was erased."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from django.contrib.auth.models import User
from django.db.models import QuerySet

from triage.erasing import values
from triage.models import Credential, ErasedValue, Issue, Membership, Repository
from triage.security import access_changes, encryption
from triage.security.access_changes import name_of

G = TypeVar("G", User, Membership, Credential)
_RIGHTS = ("is_active", "is_staff", "is_superuser")


@dataclass(frozen=True)
class Before:
    """What the install held just before the restore. The keys are `name_of` each row."""

    changed: dict[str, datetime]  # the accounts, roles and tokens that changed after the backup was made
    users: dict[str, User]
    roles: dict[str, int]
    repositories: dict[str, Repository]
    erased: list[ErasedValue]

    @classmethod
    def now(cls, backed_up_at: datetime) -> "Before":
        return cls(
            changed=access_changes.since(backed_up_at),
            users={name_of(it): it for it in User.objects.all()},
            roles={name_of(it): it.role for it in Membership.objects.select_related("user", "repository")},
            repositories={name_of(it): it for it in Repository.objects.all()},
            erased=list(ErasedValue.objects.select_related("issue").defer("issue__body")),
        )

    def changed_among(self, rows: QuerySet[G]) -> list[G]:
        return [it for it in rows if name_of(it) in self.changed]


def withdraw_again(before: Before) -> list[str]:
    """Takes from the restored data what was withdrawn after the backup, and returns a sentence on each change."""
    steps = (_erase, _limit_accounts, _limit_roles, _revoke_tokens, _keep_secrets)
    sentences = [it for step in steps for it in step(before)]
    access_changes.store(before.changed)  # for the next restore
    return sentences


def _limit_accounts(before: Before) -> Iterator[str]:
    for user in before.changed_among(User.objects.filter(is_active=True)):
        current = before.users.get(name_of(user))
        lost = [name for name in _RIGHTS if getattr(user, name) and not (current and getattr(current, name))]
        password = (current or user).password
        User.objects.filter(pk=user.pk).update(password=password, **dict.fromkeys(lost, False))
        if "is_active" in lost:
            yield f"The account {user} is switched off."
        elif lost:
            yield f"The account {user} cannot use the admin."
        if password != user.password:
            yield f"The account {user} keeps its newer password."


def _limit_roles(before: Before) -> Iterator[str]:
    for held in before.changed_among(Membership.objects.select_related("user", "repository")):
        if (role := before.roles.get(name_of(held))) is None:
            yield f"{held.user} has no role in {held.repository}."
            held.delete()
        elif role < held.role:
            yield f"{held.user} keeps their lower role in {held.repository}."
            Membership.objects.filter(pk=held.pk).update(role=role)


def _revoke_tokens(before: Before) -> Iterator[str]:
    for revoked in before.changed_among(Credential.objects.all()):
        if revoked.purpose == Credential.Purpose.TOKEN:
            yield f"{revoked}, of {revoked.user}, is revoked."
        revoked.delete()


def _keep_secrets(before: Before) -> Iterator[str]:
    """Keeps each newer webhook secret, since GitHub has it, and the older may have leaked."""
    for restored in Repository.objects.all():
        current = before.repositories.get(name_of(restored))
        if not (current and (replaced_at := current.secret_replaced_at)):
            continue
        is_newer = replaced_at > (restored.secret_replaced_at or restored.created_at)
        if is_newer and encryption.opens(current.sealed_webhook_secret):
            restored.sealed_webhook_secret, restored.secret_replaced_at = current.sealed_webhook_secret, replaced_at
            restored.save(update_fields=["sealed_webhook_secret", "secret_replaced_at"])
            yield f"{restored} keeps its newer webhook secret."


def _erase(before: Before) -> Iterator[str]:
    for erased in before.erased:
        issue = Issue.objects.filter(pk=erased.issue_id, received_at=erased.issue.received_at).first()
        if issue and values.erase_again(issue, erased):
            yield f"A value is erased from {issue}."
