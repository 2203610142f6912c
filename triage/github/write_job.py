"""Does and undoes an issue's writes. Each is checked against GitHub first, so any can be cut short and done again."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from triage.github import changes, limits, threads
from triage.github.client import GitHub
from triage.github.errors import Refused, Wait
from triage.ingest.payloads import CommentData
from triage.mirroring import writes
from triage.models import Issue, Quota, Write

Kind, State = Write.Kind, Write.State


def do(github: GitHub, issue: Issue) -> None:
    for comment in issue.writes.filter(has_erased_text=True):
        _correct(github, issue, comment)
    if not (due := issue.writes.filter(state__in=Write.DUE)).exists():
        return
    if why := writes.why_unwritable(issue):
        writes.drop(issue, due.all(), why)
        return
    _wait_for_room(github, due.count())
    found = threads.current(github, issue)
    while found and (write := due.filter(state=State.UNDOING).last() or due.first()):
        found = (_undo if write.state == State.UNDOING else _do)(github, found, write)
    if not found:
        writes.drop(issue, due.all(), "It is no longer in its repository.")


def _wait_for_room(github: GitHub, needed: int) -> None:
    """Raises Wait until the quota has room for all of them, so that a comment and its closing go together."""
    quota = Quota.objects.filter(identity=github.identity, writes_since__gt=timezone.now() - limits.WINDOW).first()
    if quota and quota.writes and quota.writes + needed > limits.WRITES_IN_A_WINDOW:
        raise Wait("GitHub allows 500 writes an hour, so they are spread out.", quota.writes_since + limits.WINDOW)


def _move(write: Write, before: str, after: str, **fields: object) -> bool:
    """Changes its state, and gives False if someone has undone it meanwhile."""
    return bool(Write.objects.filter(pk=write.pk, state=before).update(state=after, **fields))


def _do(github: GitHub, issue: Issue, write: Write) -> Issue | None:
    """Does one write, and gives the issue as it then is."""
    if write.state == State.WAITING and _is_overtaken(github, issue, write):
        return issue
    if write.kind == Kind.COMMENT:
        _post(github, issue, write)
        return issue
    found: Issue | None = issue
    if _is_closed_anew(issue, write):
        writes.drop(issue, issue.writes.filter(pk=write.pk), "Someone has closed it there since tfrepro did.")
        return issue
    if not _is_so(issue, write, write.is_removal):
        if not _move(write, write.state, State.TRYING, tried_at=timezone.now()):
            return issue
        with _untried_if_refused(write):
            _change(github, issue, write, write.is_removal)
        found = threads.current(github, issue)
    elif write.state == State.WAITING:
        _move(write, State.WAITING, State.DROPPED)  # it was so already, and is not ours to undo
        return issue
    if found and write.kind == Kind.ASSIGNEE and not _is_so(found, write, write.is_removal):
        # GitHub leaves them out without a word.
        why = "Check their name on the repository's page, and that they have access to the repository on GitHub."
        writes.drop(found, found.writes.filter(pk=write.pk), why)
    elif found:
        Write.objects.filter(pk=write.pk).update(done_at=found.closed_at if write.kind == Kind.CLOSING else None)
        _record(issue, write, State.TRYING, State.DONE)
    return found


def _undo(github: GitHub, issue: Issue, write: Write) -> Issue | None:
    comment = _posted(github, issue, write) if write.kind == Kind.COMMENT else None
    if comment:
        is_as_we_left_it = comment.updated_at == (write.done_at or comment.created_at)
    else:
        is_as_we_left_it = _is_so(issue, write, write.is_removal) and not _is_closed_anew(issue, write)
    if not is_as_we_left_it:
        if write.is_undo_sent:
            _record(issue, write, State.UNDOING, State.UNDONE)
        else:
            _move(write, State.UNDOING, State.OVERRULED)
        return issue
    _move(write, State.UNDOING, State.UNDOING, is_undo_sent=True)
    if comment:
        changes.delete_comment(github, issue, comment.id)
    else:
        _change(github, issue, write, not write.is_removal)
    if (found := threads.current(github, issue)) and write.kind == Kind.CLOSING and write.is_removal:
        # The closing that it had reversed stands again, from now.
        found.writes.filter(kind=Kind.CLOSING, is_removal=False).update(done_at=found.closed_at)
    _record(issue, write, State.UNDOING, State.UNDONE)
    return found


@transaction.atomic
def _record(issue: Issue, write: Write, before: str, after: str) -> None:
    _move(write, before, after)
    is_undone = after == State.UNDONE
    whose = f" for {write.author}" if write.author and not is_undone else ""
    issue.activities.create(text=f"{write.worded(write.is_removal != is_undone, is_past=True)} on GitHub{whose}")


def _is_so(issue: Issue, write: Write, is_removal: bool) -> bool:
    return (write.subject in writes.shown_on(issue)) != is_removal


def _is_closed_anew(issue: Issue, write: Write) -> bool:
    """Whether a person has closed it since we did, even if its reopening was never heard of."""
    return bool(write.kind == Kind.CLOSING and write.done_at and issue.closed_at not in (None, write.done_at))


def _is_overtaken(github: GitHub, issue: Issue, write: Write) -> bool:
    """Whether the thread has changed since the approval. If so, holds the writes, unless they have begun."""
    together = issue.writes.filter(batch=write.batch)
    if not write.thread or together.filter(state__in=Write.BEGUN).exists():
        return False
    threads.refresh_comments(github, issue)
    with transaction.atomic():
        if write.thread == writes.thread_digest(Issue.objects.select_for_update().get(pk=issue.pk)):
            return False
        writes.hold(issue, together.filter(state=State.WAITING), "Its thread has changed since that was approved.")
    return True


@contextmanager
def _untried_if_refused(write: Write) -> Iterator[None]:
    """Puts the write back if GitHub refuses it. After any other failure, it may have gone through."""
    try:
        yield
    except (Refused, Wait):
        _move(write, State.TRYING, write.state, tried_at=write.tried_at)
        raise


def _change(github: GitHub, issue: Issue, write: Write, is_removal: bool) -> None:
    path = threads.path_of(issue)
    if write.kind == Kind.CLOSING:
        github.write("PATCH", path, {"state": "open"} if is_removal else _closing(github, write))
    elif write.kind == Kind.ASSIGNEE:
        github.write("DELETE" if is_removal else "POST", f"{path}/assignees", {"assignees": [write.value]})
    elif is_removal:
        changes.remove_label(github, issue, next(it for it in issue.labels if it.lower() == write.value.lower()))
    else:
        changes.add_label(github, issue, write.value)


def _closing(github: GitHub, write: Write) -> dict[str, object]:
    change: dict[str, object] = {"state": "closed", "state_reason": write.value}
    if write.value != Issue.CloseReason.DUPLICATE:
        return change
    if github.site.is_enterprise_server or not (write.original and write.original.github_id):  # it has no such reason
        return change | {"state_reason": Issue.CloseReason.NOT_PLANNED}
    return change | {"duplicate_issue_id": write.original.github_id}


def _mark(write: Write) -> str:
    return f"{writes.MARK}{write.marker} -->"


def _posted(github: GitHub, issue: Issue, write: Write) -> CommentData | None:
    """The write's comment on GitHub, which is found by its mark."""
    if not write.tried_at:
        return None
    found = next((it for it in threads.comments_of(github, issue) if it.body.startswith(_mark(write))), None)
    if not (found or write.done_at):
        changes.wait_for_the_post(write.tried_at)
    return found


def _post(github: GitHub, issue: Issue, write: Write) -> None:
    if not (comment := _posted(github, issue, write)):
        if not _move(write, write.state, State.TRYING, tried_at=timezone.now()):
            return
        text = Write.objects.values_list("text", flat=True).get(pk=write.pk)  # some may have just been erased
        with _untried_if_refused(write):
            comment = changes.post_comment(github, issue, f"{_mark(write)}\n{text}")
    Write.objects.filter(pk=write.pk).update(done_at=comment.created_at)
    _record(issue, write, State.TRYING, State.DONE)


def _correct(github: GitHub, issue: Issue, write: Write) -> None:
    row = Write.objects.filter(pk=write.pk)
    if not issue.moved_to and (comment := _posted(github, issue, write)):
        edited = changes.edit_comment(github, issue, comment.id, f"{_mark(write)}\n{write.text}")
        row.update(done_at=edited.updated_at)
        issue.activities.create(text=changes.ERASED)
    row.filter(text=write.text).update(has_erased_text=False)
