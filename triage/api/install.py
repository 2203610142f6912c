"""The overview, the install's health, and one's own tokens."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from triage import github_jobs
from triage.inbox import overview
from triage.models import Credential, Role
from triage.operations import status
from triage.security import accounts
from triage.security.access import Access

router = Router(tags=["Install"])


class OverviewOut(Schema):
    tabs: dict[str, int]
    charts: dict[str, dict[str, int]]


class WaitingOut(Schema):
    kind: str = Field(alias="first.kind")
    repository: str | None = Field(None, alias="first.repository.full_name")
    count: int
    why: str = Field(alias="first.fault")
    next_try: datetime | None = Field(alias="first.due_at", description="Null if it needs a person.")


class StatusOut(Schema):
    checks: list[status.Check]
    waiting_for_github: list[WaitingOut]


class TokenOut(Schema):
    id: int
    name: str
    created_at: datetime
    minutes: int | None = Field(description="Of runs in a day. Null unless it is scoped.")
    repositories: list[str] = Field(description="Of a scoped token.")

    @staticmethod
    def resolve_repositories(token: Credential) -> list[str]:
        return [it.full_name for it in token.repositories.all()]


@router.get("/overview", response=OverviewOut)
def get_overview(request: HttpRequest, repository: str | None = None) -> OverviewOut:
    may = Access.of(request)
    tabs, charts = overview.figures(may, may.repository(repository) if repository else None)
    counts = {chart.title: {bar.name: bar.count for bar in chart.bars} for chart in charts}
    return OverviewOut(tabs={tab.value: count for tab, count in tabs}, charts=counts)


@router.get("/status", response=StatusOut)
def get_status(request: HttpRequest) -> dict[str, Any]:
    """A check with a remedy is a fault."""
    (may := Access.of(request)).require_anywhere(Role.ADMINISTRATOR)
    return {"checks": status.checks(may), "waiting_for_github": status.waiting(may)}


@router.post("/status/retry", response=dict[str, int])
def retry_what_waits_for_github(request: HttpRequest) -> dict[str, int]:
    (may := Access.of(request)).require_anywhere(Role.ADMINISTRATOR)
    return {"retried": github_jobs.retry(may.github_jobs())}


@router.get("/tokens", response=list[TokenOut])
def list_tokens(request: HttpRequest) -> QuerySet[Credential]:
    """No route makes one, so that a token that leaks cannot outlive being revoked."""
    return accounts.tokens_of(Access.of(request).user)


@router.delete("/tokens/{token_id}", response={204: None})
def revoke_a_token(request: HttpRequest, token_id: int) -> None:
    get_object_or_404(accounts.tokens_of(Access.of(request).user), pk=token_id).delete()
