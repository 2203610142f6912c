"""The read-only API."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.models import User
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from ninja import Field, NinjaAPI, Schema
from ninja.errors import HttpError
from ninja.pagination import PageNumberPagination, paginate
from ninja.security import HttpBearer

from reproductions.engine.types import Result
from triage import accounts
from triage.access import Access
from triage.models import Issue


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        return accounts.user_of_token(token)


class RunOut(Schema):
    state: str
    stage: str
    fault: str


class DuplicateOut(Schema):
    path: str = Field(alias="other.get_absolute_url")
    number: int | None = Field(alias="other.number")
    title: str = Field(alias="other.title")
    reason: str
    advice: str
    same_fingerprint: bool
    regression: bool


class IssueOut(Schema):
    number: int
    title: str
    state: str
    facts: dict[str, Any] | None
    result: Result | None
    run: RunOut | None
    decision: str
    priority: int
    priority_reasons: dict[str, int] = Field({}, alias="assessment.points")
    labels: dict[str, str] = Field({}, alias="assessment.labels")
    duplicates: list[DuplicateOut] = Field(alias="suggestions")

    @staticmethod
    def resolve_facts(issue: Issue) -> dict[str, object] | None:
        return issue.known_facts()

    @staticmethod
    def resolve_result(issue: Issue) -> Result | None:
        return issue.run.outcome if issue.run else None


class Pages(PageNumberPagination):
    class Input(PageNumberPagination.Input):
        page: int = Field(1, ge=1, le=10**9)


api = NinjaAPI(title="tfrepro", auth=Bearer(), openapi_url=None, urls_namespace="api")


def _issues(request: HttpRequest, owner: str, name: str) -> QuerySet[Issue]:
    may = Access(request.auth)  # type: ignore[attr-defined]
    if not (repository := may.repositories().filter(full_name__iexact=f"{owner}/{name}").first()):
        raise HttpError(404, "That repository is not registered, or this token's user may not see it.")
    issues = may.issues().filter(repository=repository).order_by("-number")
    return issues.select_related("run").prefetch_related(Prefetch("suggestions", may.suggestions()))


@api.get("/repositories/{owner}/{name}/issues", response=list[IssueOut])
@paginate(Pages, page_size=100)
def list_issues(request: HttpRequest, owner: str, name: str) -> QuerySet[Issue]:
    return _issues(request, owner, name)


@api.get("/repositories/{owner}/{name}/issues/{number}", response=IssueOut)
def get_issue(request: HttpRequest, owner: str, name: str, number: int) -> Issue:
    if not (issue := _issues(request, owner, name).filter(number=number).first()):
        raise HttpError(404, "That issue has not been received.")
    return issue


urls = api.urls
for _route in urls[0]:
    assert _route.callback
    login_not_required(_route.callback)  # the token signs in, not a session
