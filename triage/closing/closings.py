"""Closes an issue on GitHub, with a reason and a comment, on a maintainer's approval."""

from uuid import UUID, uuid4

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.text import clean
from triage.deciding import decisions
from triage.deciding.staleness import Seen, Stale
from triage.mirroring import outgoing, writes
from triage.models import Issue, Role, Write
from triage.security.access import Access

Reason = Issue.CloseReason
LONGEST_COMMENT = 30_000  # under GitHub's limit, however it counts


def mark(issue: Issue) -> str:
    """A digest of the issue and its thread, for the page that offers the closing to send back as `seen`."""
    return f"{Seen.of(issue)}.{writes.thread_digest(issue)}"


def under_way() -> QuerySet[Write]:
    """Closings that are decided or approved, of issues that are still open."""
    return Write.objects.filter(
        kind=Write.Kind.CLOSING, is_removal=False, state__in=[*Write.UNSENT, Write.State.TRYING]
    )


@transaction.atomic
def close(
    issue: Issue,
    author: User,
    reason: str,
    comment: str,
    seen: str,
    original: Issue | None = None,
    batch: UUID | None = None,
) -> UUID:
    """Approves a closing, and gives the batch that undoes it. Raises BadInput, or Stale if the issue has changed."""
    issue, comment = Issue.objects.select_for_update().get(pk=issue.pk), clean(comment).strip()
    _check(issue, author, reason, comment, original)
    if (earlier := standing(issue)) and earlier.value == reason:
        return earlier.batch
    name = decisions.named([issue])
    if earlier or issue.state != Issue.State.OPEN:
        raise Stale(f"Not done: {name} is closed already.")
    if seen != mark(issue):
        raise Stale(f"Not closed: {name} has changed since it was shown. Look at it again.")
    return approve(issue, author, reason, comment, original, batch or uuid4())


def approve(issue: Issue, author: User | None, reason: str, comment: str, original: Issue | None, batch: UUID) -> UUID:
    """Queues the comment and the closing of a locked issue, for an approval that has been checked."""
    said = [Write(kind=Write.Kind.COMMENT, text=comment)] if comment else []
    closing = Write(kind=Write.Kind.CLOSING, value=reason, original=original)
    for write in (*said, closing):
        write.is_for_a_decision = bool(original)  # so deciding otherwise takes it back
    fields = decisions.duplicate_of(original, [issue]).fields if original else {}
    text = f"approved {str(closing).replace('close', 'closing', 1)}"
    # An earlier one that a comment stopped.
    writes.take_back(issue, issue.writes.filter(state=Write.State.HELD, is_for_a_decision=False))
    before = decisions.record(issue, decisions.Choice(text, fields), author, batch)
    labels = [] if original else outgoing.for_a_closing(issue)
    writes.add(issue, [*said, *labels, closing], batch, author)
    if original:
        outgoing.mirror(issue, before, author, batch)  # that decision's labels
    return batch


def _check(issue: Issue, author: User, reason: str, comment: str, original: Issue | None) -> None:
    if not issue.tab or not Access(author).holds(Role.MAINTAINER, issue):
        raise BadInput("Not closed: it is gone, or not yours to close.")
    if why := writes.why_unwritable(issue):
        raise BadInput(f"Not closed. {why}")
    if reason not in Reason.values:
        raise BadInput(f"Not closed: an issue can be closed as {', '.join(Reason.values)}.")
    if (reason == Reason.DUPLICATE) != bool(original) or (original and original.repository_id != issue.repository_id):
        raise BadInput("Not closed: a duplicate, and nothing else, takes an original in the same repository.")
    if len(comment) > LONGEST_COMMENT:
        raise BadInput(f"Not closed: the comment can have {LONGEST_COMMENT:,} characters.")


def call_off(issue: Issue, why: str) -> None:
    """Drops a closing that has become untrue, if its comment has not been posted yet."""
    unsent = issue.writes.filter(is_for_a_decision=False, state__in=Write.UNSENT)
    writes.drop(issue, unsent.filter(batch__in=unsent.filter(kind=Write.Kind.COMMENT).values("batch")), why)


def standing(issue: Issue) -> Write | None:
    """Our closing, if it is approved or done."""
    last = issue.writes.filter(kind=Write.Kind.CLOSING, state__in=[Write.State.WAITING, *Write.BEGUN]).last()
    return last if last and not last.is_removal else None


@transaction.atomic
def undo(issue: Issue, author: User) -> bool:
    """Undoes our closing of an issue. Gives False if there is none, or a person has changed it since."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if not (Access(author).holds(Role.MAINTAINER, issue) and (closing := standing(issue))):
        return False
    if not decisions.undo(issue.activities.filter(batch=closing.batch), author):  # it was decided anew
        writes.take_back(issue, issue.writes.filter(batch=closing.batch))
        issue.activities.create(author=author, text="took back closing it")
    return True
