"""The queue of writes to an issue on GitHub. Call these in a transaction that has locked the issue."""

import hashlib
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet

from triage import github_jobs
from triage.models import Comment, Connection, Issue, Repository, Write
from triage.reading.thread import OUR_MARK

Kind, State = Write.Kind, Write.State
Subject = tuple[str, str]
CLOSED: Subject = (Kind.CLOSING, "")
MARK = f"{OUR_MARK}once:"  # how a comment starts that is not the issue's reply


def why_unwritable(issue: Issue) -> str:
    if not (repository := issue.repository) or issue.is_pull_request:
        return "It is not an issue on GitHub."
    if issue.moved_to:
        return f"It was transferred to {issue.moved_to}."
    if repository.reply_mode == Repository.Mode.OFF:
        return f"Replies are off in {repository}, so nothing is written there. Switch them on, on its page."
    if not Connection.current().can_write_to(repository):
        return f"tfrepro has no token or App with which to write to {repository}. Connect one."
    return ""


def shown_on(issue: Issue) -> set[Subject]:
    """What GitHub last showed, apart from comments."""
    return {
        *((Kind.LABEL, it.lower()) for it in issue.labels),
        *((Kind.ASSIGNEE, it.lower()) for it in issue.assignees),
        *([CLOSED] if issue.state == Issue.State.CLOSED else []),
    }


def comments_by_people(issue: Issue) -> QuerySet[Comment]:
    said = issue.comments.filter(deleted=False).exclude(body__startswith=OUR_MARK).exclude(author__endswith="[bot]")
    return said.order_by("github_id")


def thread_digest(issue: Issue) -> str:
    """A digest of what people have said."""
    posts = list(comments_by_people(issue).values_list("github_id", "updated_at"))
    return hashlib.sha256(repr((issue.title, issue.body, posts)).encode()).hexdigest()[:16]


def add(issue: Issue, writes: Sequence[Write], batch: UUID, author: User | None, is_held: bool = False) -> None:
    """Queues writes, to be done in this order. A closing, and all that goes with it, is for the thread as it now is."""
    thread = thread_digest(issue) if any(it.kind == Kind.CLOSING and not it.is_removal for it in writes) else ""
    state = State.HELD if is_held else State.WAITING
    for write in writes:
        write.issue, write.batch, write.author, write.state = issue, batch, author, state
        write.thread = thread
        write.save()
    if writes and not is_held:
        github_jobs.ask(github_jobs.Kind.WRITE, issue)


def approve(issue: Issue, held: QuerySet[Write]) -> None:
    held.exclude(thread="").update(thread=thread_digest(issue))
    held.update(state=State.WAITING)
    github_jobs.ask(github_jobs.Kind.WRITE, issue)


def revive(issue: Issue, states: Sequence[tuple[int, str]]) -> None:
    for pk, state in states:
        if issue.writes.filter(pk=pk, state=State.DROPPED).update(state=state) and state == State.WAITING:
            github_jobs.ask(github_jobs.Kind.WRITE, issue)


def take_back(issue: Issue, writes: QuerySet[Write]) -> None:
    was_due = writes.filter(state__in=[State.WAITING, *Write.BEGUN]).exists()
    writes.filter(state__in=Write.UNSENT).update(state=State.DROPPED)
    writes.filter(state__in=Write.BEGUN).update(state=State.UNDOING)
    if was_due:  # even with nothing to undo, since that ends a job which GitHub had refused
        github_jobs.ask(github_jobs.Kind.WRITE, issue)


def drop(issue: Issue, writes: QuerySet[Write], why: str) -> None:
    _stop(issue, writes, State.DROPPED, why)


def hold(issue: Issue, writes: QuerySet[Write], why: str) -> None:
    _stop(issue, writes, State.HELD, f"{why} It waits for a maintainer to send it again.")


def _stop(issue: Issue, writes: QuerySet[Write], state: str, why: str) -> None:
    if stopped := list(writes):
        issue.writes.filter(pk__in=[it.pk for it in stopped]).update(state=state)
        issue.activities.create(text=f"did not {still_to_do(stopped)} on GitHub. {why}")


def still_to_do(writes: Iterable[Write]) -> str:
    phrases = [it.worded(it.is_removal != (it.state == State.UNDOING)) for it in writes]
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def correct(issue: Issue, changed: Sequence[int]) -> None:
    """Queues the rewriting of comments that text was erased from. That is done in any mode, unasked."""
    if issue.writes.filter(pk__in=changed).exclude(tried_at=None).update(has_erased_text=True):
        github_jobs.ask(github_jobs.Kind.WRITE, issue)
