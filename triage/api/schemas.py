"""What several routes give and take."""

from datetime import datetime
from typing import Annotated, Any

from django.db.models import Prefetch, QuerySet
from ninja import Field, Schema
from ninja.pagination import PageNumberPagination
from pydantic import AfterValidator, ConfigDict

from reproductions.engine.model.building import CommitSpan
from reproductions.engine.model.commits import Suspects
from reproductions.engine.model.findings import Minimal, Span
from reproductions.engine.model.result import Result
from reproductions.engine.model.text import clean
from reproductions.models import Run
from triage.models import Issue
from triage.security.access import WITHHELD, Access

Text = Annotated[str, AfterValidator(clean)]
PAGE_SIZE = 100
_QUOTING_NOTHING = (
    *("method", "provider", "provider_version", "cli", "terraform_version", "substituted", "emulated", "replayed"),
    *("established_on", "origin"),
)


class In(Schema):
    """A misspelt key is refused, since it would otherwise be a setting that silently does nothing."""

    model_config = ConfigDict(extra="forbid")


class Pages(PageNumberPagination):
    class Input(PageNumberPagination.Input):
        page: int = Field(1, ge=1, le=10**9)


class RunState(Schema):
    id: int
    state: str
    stage: str
    fault: str


class RunOut(RunState):
    kind: str
    held_because: str
    created_at: datetime
    ended_at: datetime | None
    result: Result | None = Field(alias="outcome")
    span: Span | None = Field(description="Of bisecting, so far.")
    minimal: Minimal | None = Field(description="Of minimizing, so far.")
    suspects: Suspects | None = Field(description="What the source suggests. No commit in it was built or run.")
    commits: CommitSpan | None = Field(description="Of bisecting commits, so far.")


class DuplicateOut(Schema):
    id: int = Field(alias="other_id")
    path: str = Field(alias="other.get_absolute_url")
    number: int | None = Field(alias="other.number")
    title: str = Field(alias="other.title")
    reason: str
    advice: str
    same_fingerprint: bool
    regression: bool


class IssueOut(Schema):
    id: int = Field(description="For the routes under /reports.")
    repository: str | None = Field(None, alias="repository.full_name")
    number: int | None
    path: str = Field(alias="get_absolute_url")
    title: str
    state: str
    is_pull_request: bool
    is_busy: bool = Field(description="It is being read or run. Ask again until this is false.")
    reading_fault: str
    facts: dict[str, Any] | None
    result: Result | None = Field(description="Of an issue with an uploaded log, viewers get only the verdict.")
    run: RunState | None = Field(description="If it failed or was cancelled, `result` is earlier.")
    tab: str
    decision: str
    duplicate_of: int | None = Field(alias="duplicate_of_id")
    assignee: str | None = Field(None, alias="assignee.username")
    snoozed_until: datetime | None
    priority: int
    priority_reasons: dict[str, int] = Field({}, alias="assessment.points")
    labels: dict[str, str] = Field({}, alias="assessment.labels")
    github_labels: list[str] = Field(alias="labels")
    duplicates: list[DuplicateOut] = Field(alias="suggestions")

    @staticmethod
    def resolve_facts(issue: Issue, context: dict[str, Any]) -> dict[str, Any] | None:
        if not ((facts := issue.known_facts()) and _is_withheld(issue, context)):
            return facts
        # The single values are kinds, versions and the provider. A list can hold a log's words.
        lists = (name for name, it in facts.items() if isinstance(it, list) and name != "resources")
        return facts | dict.fromkeys(lists, ()) | {"places": {}}

    @staticmethod
    def resolve_result(issue: Issue, context: dict[str, Any]) -> Result | None:
        result = issue.run.outcome if issue.run else None
        if not (result and _is_withheld(issue, context)):
            return result
        kept = {name: getattr(result, name) for name in _QUOTING_NOTHING}
        return Result(result.verdict, WITHHELD, supplied=result.supplied and WITHHELD, **kept)

    @staticmethod
    def resolve_run(issue: Issue, context: dict[str, Any]) -> Run | RunState | None:
        if not ((run := issue.latest_run) and _is_withheld(issue, context)):
            return run
        return RunState(id=run.pk, state=run.state, stage="", fault=run.fault and WITHHELD)


def _is_withheld(issue: Issue, context: dict[str, Any]) -> bool:
    return issue.pk in Access.of(context["request"]).withheld


def whole(may: Access, issues: QuerySet[Issue]) -> QuerySet[Issue]:
    """Loads all that IssueOut gives, and of the duplicates only those that may be seen."""
    loaded = issues.select_related("run", "stopped_run", "repository", "assignee")
    return loaded.prefetch_related(Prefetch("suggestions", may.suggestions()))


def afresh(may: Access, issue: Issue) -> Issue:
    return whole(may, may.issues()).get(pk=issue.pk)
