"""What can be closed, and what a maintainer does with it. The pages and the API share this."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Case, Q, QuerySet, When

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.closing import closables, closings, gathering
from triage.closing.reasons import Kind
from triage.deciding import decisions
from triage.deciding.staleness import Stale
from triage.models import Closable, Issue, Role, Write
from triage.security.access import Access

MOST_AT_ONCE = 100
_CLOSED_AS = {
    Kind.FIXED: Issue.CloseReason.COMPLETED,
    Kind.MERGED_FIX: Issue.CloseReason.COMPLETED,
    Kind.REMOVED_RESOURCE: Issue.CloseReason.NOT_PLANNED,
    Kind.REMOVED_ARGUMENT: Issue.CloseReason.NOT_PLANNED,
    Kind.DUPLICATE: Issue.CloseReason.DUPLICATE,
}
_FIRMEST_FIRST = Case(*(When(kind=it, then=at) for at, it in enumerate(Kind)))


@dataclass(frozen=True)
class Approval:
    issue: int
    seen: str
    comment: str | None = None  # in place of the proposed one


@dataclass
class Outcome:
    batch: UUID = field(default_factory=uuid4)
    closed: list[Issue] = field(default_factory=list)
    refused: dict[int, str] = field(default_factory=dict)  # by the issue's id


def among(issues: QuerySet[Issue], is_kept: bool = False) -> QuerySet[Closable]:
    """The rows to list. The query starts from the few that have a reason, so that every page can count them."""
    rows = Closable.objects.filter(kind__in=list(Kind), is_kept=is_kept)
    wanted = issues.filter(pk__in=rows.values("pk"), state=Issue.State.OPEN, snoozed_until=None, needs_reading=False)
    rows = rows.filter(pk__in=wanted.values("pk")).exclude(pk__in=closings.under_way().values("issue"))
    return rows.select_related("issue__repository", "issue__run").order_by(_FIRMEST_FIRST, "issue__number", "pk")


def closed_among(issues: QuerySet[Issue]) -> QuerySet[Write]:
    """The closings that can still be undone, the latest first."""
    standing = Q(state__in=[Write.State.WAITING, *Write.BEGUN], kind=Write.Kind.CLOSING, is_removal=False)
    found = Write.objects.filter(standing, issue__in=issues.values("pk"))
    return found.select_related("issue__repository", "author", "original").order_by("-pk")


def runs_to_come(issues: QuerySet[Issue]) -> int:
    """Counts the runs that may yet give an issue a reason."""
    active = Run.objects.filter(
        state__in=Run.ACTIVE, kind__in=[Run.Kind.VERDICT, *gathering.ON_RELEASES, Run.Kind.SCHEMAS]
    )
    own = issues.filter(state=Issue.State.OPEN).values("pk")
    return active.filter(issues__in=own).count() + active.filter(closable__in=own).count()


def closed_as(row: Closable) -> Issue.CloseReason:
    return _CLOSED_AS[Kind(row.kind)]


def mark(row: Closable) -> str:
    """A digest of all that a maintainer was shown."""
    digest = hashlib.sha256(repr((closables.reasons_of(row)[:1], row.comment)).encode()).hexdigest()[:16]
    return f"{digest}.{closings.mark(row.issue)}"


def close(may: Access, approvals: Sequence[Approval]) -> Outcome:
    """Closes the approved issues. Each is checked by itself, so one that has changed does not hold up the others."""
    if not 0 < len(approvals) <= MOST_AT_ONCE:
        raise BadInput(f"Choose from 1 to {MOST_AT_ONCE} issues to close.")
    outcome = Outcome()
    for approval in {it.issue: it for it in approvals}.values():
        try:
            outcome.closed.append(_close(may, approval, outcome.batch))
        except BadInput as error:
            outcome.refused[approval.issue] = str(error)
            closables.queue(Closable.objects.filter(issue__in=may.issues(Role.MAINTAINER).filter(pk=approval.issue)))
    return outcome


@transaction.atomic
def _close(may: Access, approval: Approval, batch: UUID) -> Issue:
    if not (issue := may.issues(Role.MAINTAINER).select_for_update().filter(pk=approval.issue).first()):
        raise BadInput("Not closed: it is gone, or not yours to close.")
    name = decisions.named([issue])
    if issue.state != Issue.State.OPEN or closings.under_way().filter(issue=issue).exists():
        raise Stale(f"Not done: {name} is closed already, or waits to be.")
    if not ((row := closables.refresh(issue)) and row.kind):
        raise Stale(f"Not closed: there is no reason to close {name} now.")
    if approval.seen != mark(row):
        raise Stale(f"Not closed: {name} has changed since it was shown. Look at it again.")
    beside = Issue.objects.filter(repository=issue.repository_id)
    original = beside.get(number=closables.reasons_of(row)[0].number) if row.kind == Kind.DUPLICATE else None
    comment = row.comment if approval.comment is None else approval.comment
    closings.close(issue, may.user, closed_as(row), comment, closings.mark(issue), original, batch)
    return issue


@transaction.atomic
def keep(issues: Iterable[Issue], author: User, is_kept: bool = True) -> None:
    """Takes them off the list, or puts them back."""
    for issue in issues:
        if (row := Closable.objects.filter(issue=issue, is_kept=not is_kept).exclude(kind="")).exists():
            closables.keep(row) if is_kept else row.update(kept_despite="")
            issue.activities.create(author=author, text="kept it open" if is_kept else "put it back to be closed")
            closables.refresh_and_queue_others(issue)
