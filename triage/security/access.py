"""Who may see and do what. Every page, fragment, download and API route gets its rows from here."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from reproductions.engine.model.text import clean
from triage.models import (
    Activity,
    Credential,
    GitHubJob,
    Issue,
    Release,
    Repository,
    RepositoryAudit,
    Role,
    Suggestion,
)

# A role that came from GitHub lapses if GitHub cannot be asked for this long.
UNCONFIRMED_ROLE_LIFETIME = timedelta(days=1)
WITHHELD = "A debug log was uploaded to this issue, and its results can quote it. Only maintainers can see them."


@dataclass
class Access:
    """What one user may see and do.

    A superuser has every role, and a pasted report belongs to whoever pasted it.
    A scoped token is a viewer, in those of its repositories where its user has a role.
    """

    user: User
    token: Credential | None = None

    @classmethod
    def of(cls, request: HttpRequest) -> "Access":
        assert isinstance(request.user, User)
        access: Access = vars(request).setdefault("access", cls(request.user))
        return access

    @property
    def is_scoped(self) -> bool:
        return bool(self.token and self.token.is_scoped)

    @property
    def _has_every_role(self) -> bool:
        return self.user.is_superuser and not self.is_scoped

    @cached_property
    def _roles(self) -> dict[int, int]:
        if self.token and self.is_scoped:
            named = Access(self.user).repositories().filter(pk__in=self.token.repositories.all())
            return dict.fromkeys(named.values_list("pk", flat=True), Role.VIEWER)
        held = self.user.memberships.exclude(checked_at__lt=timezone.now() - UNCONFIRMED_ROLE_LIFETIME)
        return dict(held.values_list("repository", "role"))

    def _holding(self, role: Role) -> list[int]:
        return [repository for repository, held in self._roles.items() if held >= role]

    def holds_anywhere(self, role: Role) -> bool:
        return self._has_every_role or bool(self._holding(role))

    def require_anywhere(self, role: Role) -> None:
        if not self.holds_anywhere(role):
            raise PermissionDenied(f"This takes the {role.label.lower()} role in a repository.")

    def require_superuser(self) -> None:
        if not self._has_every_role:
            raise PermissionDenied("This is for those who administer the whole install.")

    def holds(self, role: Role, issue: Issue) -> bool:
        return (issue.pasted_by_id == self.user.pk and not self.is_scoped) or self.holds_in(role, issue.repository_id)

    def holds_in(self, role: Role, repository_id: int | None) -> bool:
        return self._has_every_role or repository_id in self._holding(role)

    def holds_over(self, role: Role, audit: RepositoryAudit) -> bool:
        return self.audits(role).filter(pk=audit.pk).exists()

    def repositories(self, role: Role = Role.VIEWER) -> QuerySet[Repository]:
        return Repository.objects.filter(Q() if self._has_every_role else Q(pk__in=self._holding(role)))

    @cached_property
    def short_names(self) -> dict[int, str]:
        """Each repository's short name, by its id. Those that would look alike have their full names."""
        visible = self.repositories().only("full_name")
        uses = Counter(it.short_name.lower() for it in visible)
        return {it.pk: it.short_name if uses[it.short_name.lower()] == 1 else it.full_name for it in visible}

    def issues(self, role: Role = Role.VIEWER) -> QuerySet[Issue]:
        return Issue.objects.filter(self._reaching("", role))

    def github_jobs(self) -> QuerySet[GitHubJob]:
        mine = Q() if self._has_every_role else Q(repository__in=self._holding(Role.ADMINISTRATOR))
        return GitHubJob.objects.filter(mine)

    def suggestions(self) -> QuerySet[Suggestion]:
        found = Suggestion.objects.filter(self._reaching("other__", Role.VIEWER)).select_related("other__repository")
        return found.exclude(issue__in=self.withheld).exclude(other__in=self.withheld)

    def activities(self, issue: Issue) -> QuerySet[Activity]:
        """The issue's timeline, with its notes only for maintainers."""
        return issue.activities.select_related("author").filter(
            Q() if self.holds(Role.MAINTAINER, issue) else Q(note="")
        )

    def undoable(self, batch: UUID) -> list[Activity]:
        return list(Activity.objects.filter(batch=batch, issue__in=self.issues(Role.MAINTAINER)).exclude(change=None))

    def _reaching(self, path: str, role: Role) -> Q:
        own = Q(**{f"{path}repository__in": self._holding(role)}) | self._as_paster(f"{path}pasted_by")
        return ~Q(**{f"{path}tab": ""}) & (Q() if self._has_every_role else own)

    def _as_paster(self, path: str) -> Q:
        return Q(pk__in=[]) if self.is_scoped else Q(**{path: self.user})

    def issue(self, role: Role = Role.VIEWER, **lookup: Any) -> Issue:
        """The issue, for a user who has the role and may see all that was found about it."""
        if not self.holds(role, issue := self.listed_issue(**lookup)):
            raise PermissionDenied(f"This takes the {role.label.lower()} role in {issue.repository}.")
        if issue.pk in self.withheld:
            raise PermissionDenied(WITHHELD)
        return issue

    def listed_issue(self, **lookup: Any) -> Issue:
        """The issue, even if it is `withheld`. Raises Http404 for one that the user may not know of."""
        return get_object_or_404(self.issues().select_related("repository", "run", "assignee"), **lookup)

    @cached_property
    def withheld(self) -> set[int]:
        """The ids of the issues of which the user may see only the thread and the verdict.

        A log was uploaded to them. It is not on GitHub, masking can miss a secret in it, and results quote it.
        """
        if self._has_every_role or not (viewed := {it for it, role in self._roles.items() if role < Role.MAINTAINER}):
            return set()
        return set(Issue.objects.filter(had_an_upload=True, repository__in=viewed).values_list("pk", flat=True))

    def issue_to_run(self, pk: int) -> Issue:
        """The issue, for the few runs that a scoped token can start. Its user must be a maintainer."""
        return Access(self.user).issue(Role.MAINTAINER, pk=self.issue(pk=pk).pk)

    def repository(self, full_name: str, role: Role = Role.VIEWER) -> Repository:
        repository = get_object_or_404(self.repositories(), full_name__iexact=clean(full_name))
        if not self.holds_in(role, repository.pk):
            raise PermissionDenied(f"This takes the {role.label.lower()} role in {repository}.")
        return repository

    def release(self, full_name: str, tag: str, role: Role = Role.VIEWER) -> Release:
        return get_object_or_404(self.repository(full_name, role).releases, tag=clean(tag))

    def audits(self, role: Role = Role.VIEWER) -> QuerySet[RepositoryAudit]:
        own = Q(repository__in=self._holding(role)) | (Q(repository=None) & self._as_paster("issue__pasted_by"))
        found = RepositoryAudit.objects.filter(Q() if self._has_every_role else own)
        return found.select_related("repository", "run__build", "author")

    def audit(self, pk: int, role: Role = Role.VIEWER) -> RepositoryAudit:
        audit = get_object_or_404(self.audits(), id=pk)
        if role > Role.VIEWER and not self.holds_over(role, audit):
            raise PermissionDenied(f"This takes the {role.label.lower()} role in {audit.repository}.")
        return audit

    def colleagues(self, issue: Issue | None = None) -> QuerySet[User]:
        """Those who can be given this issue, or some issue of this user's."""
        repositories = self.repositories(Role.MAINTAINER).filter(Q(pk=issue.repository_id) if issue else Q())
        members = Q(memberships__repository__in=repositories, memberships__role__gte=Role.MAINTAINER)
        people = User.objects.filter(members | Q(is_superuser=True) | Q(pk=self.user.pk), is_active=True)
        return people.distinct().order_by("username")
