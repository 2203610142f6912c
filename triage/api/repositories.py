"""Repositories: their settings, people, import and issues."""

from datetime import datetime
from typing import Literal

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from ninja import Field, Router, Schema
from ninja.pagination import paginate

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage import repositories
from triage.api.auth import SCOPED_TOO
from triage.api.schemas import PAGE_SIZE, In, IssueOut, Pages, Text, afresh, whole
from triage.inbox import filters
from triage.ingest import imports
from triage.models import Issue, Membership, Repository, Role
from triage.security.access import Access

router = Router(tags=["Repositories"])
ONE = "/repositories/{owner}/{name}"


class Settings(In):
    """What is left out stays as it is."""

    provider: Text | None = None
    requires_log: bool | None = None
    reply_mode: Repository.Mode | None = None
    minutes_per_author: int | None = Field(None, ge=1, le=10**6)
    minutes_in_all: int | None = Field(None, ge=1, le=10**6)
    model_consent: bool | None = Field(None, description="To send its issues to the model, even if it is private.")
    bisects_commits: bool | None = Field(None, description="To go on from releases to commits, by building each.")


class RepositoryIn(Settings):
    repository: Text


class RepositoryOut(Schema):
    repository: str = Field(alias="full_name")
    provider: str
    requires_log: bool
    reply_mode: str
    minutes_per_author: int
    minutes_in_all: int
    model_consent: bool
    bisects_commits: bool
    polled_at: datetime | None


class Webhook(Schema):
    webhook_path: str
    webhook_secret: str


class RoleIn(In):
    role: Literal["viewer", "maintainer", "administrator"]


class MemberOut(Schema):
    user: str = Field(alias="user.username")
    role: str
    follows_github: bool

    @staticmethod
    def resolve_role(membership: Membership) -> str:
        return Role(membership.role).name.lower()

    @staticmethod
    def resolve_follows_github(membership: Membership) -> bool:
        return membership.checked_at is not None


def _administered(request: HttpRequest, owner: str, name: str) -> Repository:
    return Access.of(request).repository(f"{owner}/{name}", Role.ADMINISTRATOR)


def _save(repository: Repository, settings: Settings) -> Repository:
    for name in Settings.model_fields:
        if (value := getattr(settings, name)) is not None:
            setattr(repository, name, value)
    repository.normalise()
    repositories.save(repository)
    return repository


def _webhook(repository: Repository) -> Webhook:
    return Webhook(webhook_path=reverse("webhook"), webhook_secret=repository.webhook_secret)


@router.get("/repositories", response=list[RepositoryOut], auth=SCOPED_TOO)
def list_repositories(request: HttpRequest) -> QuerySet[Repository]:
    return Access.of(request).repositories()


@router.post("/repositories", response={201: Webhook})
def connect_a_repository(request: HttpRequest, body: RepositoryIn) -> Webhook:
    """For superusers. The secret is not given again."""
    Access.of(request).require_superuser()
    if Repository.objects.filter(full_name__iexact=body.repository).exists():
        raise BadInput("It is already registered.")
    return _webhook(_save(Repository(full_name=body.repository), body))


@router.get(ONE, response=RepositoryOut, auth=SCOPED_TOO)
def get_repository(request: HttpRequest, owner: str, name: str) -> Repository:
    return Access.of(request).repository(f"{owner}/{name}")


@router.patch(ONE, response=RepositoryOut)
def change_settings(request: HttpRequest, owner: str, name: str, body: Settings) -> Repository:
    return _save(_administered(request, owner, name), body)


@router.post(f"{ONE}/webhook-secret", response=Webhook)
def replace_the_webhook_secret(request: HttpRequest, owner: str, name: str) -> Webhook:
    repositories.replace_secret(repository := _administered(request, owner, name))
    return _webhook(repository)


@router.get(f"{ONE}/import", response=imports.ImportProgress)
def get_import(request: HttpRequest, owner: str, name: str) -> imports.ImportProgress:
    return imports.import_progress(_administered(request, owner, name))


@router.post(f"{ONE}/import", response={202: imports.ImportProgress})
def start_import(request: HttpRequest, owner: str, name: str) -> imports.ImportProgress:
    imports.ask_for_import(repository := _administered(request, owner, name))
    return imports.import_progress(repository)


@router.get(f"{ONE}/members", response=list[MemberOut])
def list_members(request: HttpRequest, owner: str, name: str) -> QuerySet[Membership]:
    return _administered(request, owner, name).memberships.select_related("user").order_by("user__username")


@router.put(f"{ONE}/members/{{user}}", response={204: None})
def give_a_role(request: HttpRequest, owner: str, name: str, user: str, body: RoleIn) -> None:
    repository = _administered(request, owner, name)
    if not (found := User.objects.filter(username=clean(user), is_active=True).first()):
        raise BadInput("There is no such account.")
    repositories.give_role(repository, found, Role[body.role.upper()])


@router.delete(f"{ONE}/members/{{user}}", response={204: None})
def remove_a_role(request: HttpRequest, owner: str, name: str, user: str) -> None:
    _administered(request, owner, name).memberships.filter(user__username=clean(user)).delete()


@router.get(f"{ONE}/issues", response=list[IssueOut], auth=SCOPED_TOO)
@paginate(Pages, page_size=PAGE_SIZE)
def list_issues(request: HttpRequest, owner: str, name: str, unsettled: bool = False) -> QuerySet[Issue]:
    """With its pull requests, highest number first. The unsettled are the open bugs that a run left undecided."""
    may = Access.of(request)
    issues = may.issues().filter(repository=may.repository(f"{owner}/{name}"))
    return whole(may, filters.filtered(issues, "verdict:unsettled", may.user) if unsettled else issues).order_by(
        "-number"
    )


@router.get(f"{ONE}/issues/{{number}}", response=IssueOut, auth=SCOPED_TOO)
def get_issue(request: HttpRequest, owner: str, name: str, number: int) -> Issue:
    may = Access.of(request)
    return afresh(may, may.listed_issue(repository=may.repository(f"{owner}/{name}"), number=number))
