"""The open issues that can be closed."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Field, Router, Schema
from ninja.pagination import paginate

from reproductions.engine.model.errors import BadInput
from triage.api.schemas import PAGE_SIZE, In, Pages, Text
from triage.closing import approving, closables, closings
from triage.closing.reasons import Kind, Reason
from triage.models import Closable, Role
from triage.security.access import Access

router = Router(tags=["Closing"])


class ClosableOut(Schema):
    id: int = Field(alias="issue_id")
    number: int = Field(alias="issue.number")
    title: str = Field(alias="issue.title")
    reasons: list[Reason] = Field(description="It would be closed for the first.")
    closed_as: str
    comment: str
    seen: str = Field(description="Give it back to close the issue.")

    @staticmethod
    def resolve_reasons(row: Closable) -> list[Reason]:
        return closables.reasons_of(row)

    @staticmethod
    def resolve_closed_as(row: Closable) -> str:
        return approving.closed_as(row)

    @staticmethod
    def resolve_seen(row: Closable) -> str:
        return approving.mark(row)


class ApprovalIn(In):
    id: int = Field(gt=0, lt=2**63)
    seen: Text
    comment: Text | None = Field(None, description="In place of the proposed one. Empty for none.")


class ApprovalsIn(In):
    issues: list[ApprovalIn]


class ClosingOut(Schema):
    batch: UUID | None
    closed: list[int] = Field(description="Ids. Each is closed on GitHub in its turn.")
    refused: dict[int, str]


@router.get("/repositories/{owner}/{name}/closable", response=list[ClosableOut])
@paginate(Pages, page_size=PAGE_SIZE)
def list_closable_issues(
    request: HttpRequest, owner: str, name: str, kind: Kind | None = None, kept: bool = False
) -> QuerySet[Closable]:
    """The firmest reasons first. With `kept`, those that a maintainer chose to keep open."""
    may = Access.of(request)
    issues = may.issues().filter(repository=may.repository(f"{owner}/{name}")).exclude(pk__in=may.withheld)
    rows = approving.among(issues, kept)
    return rows.filter(kind=kind) if kind else rows


@router.post("/closable", response={202: ClosingOut})
def close_issues(request: HttpRequest, body: ApprovalsIn) -> dict[str, object]:
    """Up to 100. One that has changed since it was listed is refused, and the others are closed."""
    may = Access.of(request)
    may.require_anywhere(Role.MAINTAINER)
    outcome = approving.close(may, [approving.Approval(it.id, it.seen, it.comment) for it in body.issues])
    closed = [it.pk for it in outcome.closed]
    return {"batch": outcome.batch if closed else None, "closed": closed, "refused": outcome.refused}


@router.delete("/reports/{pk}/closed", response={204: None})
def undo_closing(request: HttpRequest, pk: int) -> None:
    """Reopens it, and deletes the comment."""
    may = Access.of(request)
    if not closings.undo(may.issue(Role.MAINTAINER, pk=pk), may.user):
        raise BadInput("Not undone: tfrepro did not close it, or someone has changed that since.")


@router.put("/reports/{pk}/kept-open", response={204: None})
def keep_open(request: HttpRequest, pk: int) -> None:
    """It is not listed again until it has a reason of another kind."""
    may = Access.of(request)
    approving.keep([may.issue(Role.MAINTAINER, pk=pk)], may.user)


@router.delete("/reports/{pk}/kept-open", response={204: None})
def list_it_again(request: HttpRequest, pk: int) -> None:
    may = Access.of(request)
    approving.keep([may.issue(Role.MAINTAINER, pk=pk)], may.user, is_kept=False)
