"""Decisions' writes that are held until a maintainer has seen them."""

import hashlib
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from reproductions.engine.model.errors import BadInput
from triage import github_jobs
from triage.deciding import decisions
from triage.deciding.staleness import Stale
from triage.mirroring import writes
from triage.models import Comment, Issue, Role, Write
from triage.security.access import Access

State = Write.State


@dataclass(frozen=True)
class Preview:
    issue: Issue
    held: list[Write]
    thread: str  # if it matters

    @classmethod
    def of(cls, issue: Issue) -> "Preview":
        held = list(issue.writes.filter(state=State.HELD).select_related("author", "original"))
        return cls(issue, held, writes.thread_digest(issue) if any(it.thread for it in held) else "")

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(([it.pk for it in self.held], self.thread)).encode()).hexdigest()[:16]

    @property
    def has_news(self) -> bool:
        """Whether the thread of an issue that would be closed has changed since that was decided."""
        return any(it.thread and it.thread != self.thread for it in self.held)

    @property
    def last_comment(self) -> Comment | None:
        return writes.comments_by_people(self.issue).last()

    @property
    def text(self) -> str:
        return writes.still_to_do(self.held)


def waiting(may: Access) -> QuerySet[Issue]:
    return may.issues(Role.MAINTAINER).filter(pk__in=Write.objects.filter(state=State.HELD).values("issue"))


@transaction.atomic
def send(issue: Issue, author: User, digest: str) -> bool:
    """Approves the held writes. Gives False if there are none, as after the first half of a double click."""
    preview = Preview.of(issue := Issue.objects.select_for_update().get(pk=issue.pk))
    if not preview.held:
        return False
    if why := writes.why_unwritable(issue):
        raise BadInput(f"Not sent. {why}")
    if digest != preview.digest:
        raise Stale(f"Not sent: {decisions.named([issue])} has changed since it was shown. Look at it again.")
    held = issue.writes.filter(state=State.HELD)
    held.update(author=author)
    writes.approve(issue, held)
    return True


@transaction.atomic
def discard(issue: Issue, author: User, states: tuple[str, ...] = (State.HELD,)) -> bool:
    """Drops the unsent writes, and gives whether there were any. The decision stays, here only."""
    unsent = Issue.objects.select_for_update().get(pk=issue.pk).writes.filter(state__in=states)
    if not (dropped := list(unsent)):
        return False
    unsent.update(state=State.DROPPED)
    issue.activities.create(author=author, text=f"chose not to {writes.still_to_do(dropped)} on GitHub")
    github_jobs.retry(issue.github_jobs.filter(kind=github_jobs.Kind.WRITE))  # one that had stopped can now end
    return True
