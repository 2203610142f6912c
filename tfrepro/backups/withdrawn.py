"""A restore over a live install must not bring back access that was revoked, or a secret that was erased."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import Q

from triage.erasing import values
from triage.models import Credential, ErasedValue, Issue, Membership, Repository
from triage.security import encryption

Identity = tuple[int, datetime]  # a row's id and time of making, since another install uses the same ids
_RIGHTS = ("is_active", "is_staff", "is_superuser")


@dataclass(frozen=True)
class Before:
    """What the install held just before the restore."""

    users: dict[Identity, User]
    token_digests: set[str]
    repositories: dict[str, Repository]
    roles: dict[tuple[int, str], int]  # by user and repository
    erased: list[tuple[Identity, ErasedValue]]

    @classmethod
    def now(cls) -> "Before":
        roles = Membership.objects.values_list("user", "repository__full_name", "role")
        erased = ErasedValue.objects.select_related("issue")
        return cls(
            users={_identity(it): it for it in User.objects.all()},
            token_digests=set(Credential.objects.values_list("digest", flat=True)),
            repositories={it.full_name: it for it in Repository.objects.all()},
            roles={(user, name): role for user, name, role in roles},
            erased=[((it.issue_id, it.issue.received_at), it) for it in erased],
        )


def withdraw_again(before: Before) -> list[str]:
    """Takes from the restored data what was withdrawn after the backup, and returns a sentence on each change."""
    changes = list(_erase(before))
    # With no account in common, the backup is another install's, and nothing in it was revoked here.
    if any(_identity(it) in before.users for it in User.objects.all()):
        changes += [*_limit_accounts(before), *_limit_roles(before), *_revoke_tokens(before), *_keep_secrets(before)]
    return changes


def _identity(user: User) -> Identity:
    return user.pk, user.date_joined


def _limit_accounts(before: Before) -> Iterator[str]:
    for user in User.objects.filter(is_active=True):
        current = before.users.get(_identity(user))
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
    """A repository that was removed comes back with its roles, since undoing that is what a restore is for."""
    for held in Membership.objects.filter(repository__full_name__in=before.repositories):
        role = before.roles.get((held.user_id, held.repository.full_name))
        if role is None:
            yield f"{held.user} has no role in {held.repository}."
            held.delete()
        elif role < held.role:
            yield f"{held.user} keeps their lower role in {held.repository}."
            Membership.objects.filter(pk=held.pk).update(role=role)


def _revoke_tokens(before: Before) -> Iterator[str]:
    for revoked in Credential.objects.exclude(digest__in=before.token_digests):
        if revoked.purpose == Credential.Purpose.TOKEN:
            yield f"{revoked}, of {revoked.user}, is revoked."
        revoked.delete()


def _keep_secrets(before: Before) -> Iterator[str]:
    """Keeps each newer webhook secret, since GitHub has it and the older may have leaked."""
    for name, current in before.repositories.items():
        if (replaced_at := current.secret_replaced_at) and encryption.opens(sealed := current.sealed_webhook_secret):
            is_older = Q(secret_replaced_at=None) | Q(secret_replaced_at__lt=replaced_at)
            restored = Repository.objects.filter(is_older, full_name=name)
            if restored.update(sealed_webhook_secret=sealed, secret_replaced_at=replaced_at):
                yield f"{name} keeps its newer webhook secret."


def _erase(before: Before) -> Iterator[str]:
    for (pk, received_at), erased in before.erased:
        issue = Issue.objects.filter(pk=pk, received_at=received_at).first()
        if issue and values.erase_again(issue, erased):
            yield f"A value is erased from {issue}."
