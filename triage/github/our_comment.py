"""Reads and writes an issue's one comment. It is read before each write, since a person may have edited it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from reproductions.engine.model.text import clean
from triage.github import changes, threads
from triage.github.client import GitHub
from triage.github.credentials import login_of
from triage.github.errors import NotYet, Refused, Wait
from triage.ingest.payloads import CommentData, parsed
from triage.mirroring import writes
from triage.models import Issue, Reply
from triage.reading.thread import OUR_MARK, is_our_comment
from triage.replying import paragraphs, replies, words


@contextmanager
def _latest(issue: Issue) -> Iterator[Reply]:
    """Locks the reply and saves it afterwards. It may have been changed or erased while a request was out."""
    with transaction.atomic():
        if not (reply := replies.locked(issue)).pk:
            raise NotYet
        yield reply
        reply.save()


def _marked(reply: Reply, body: str) -> str:
    """The body under a hidden mark, which lists the paragraphs that are findings and not people's words."""
    findings = paragraphs.digests(body) - paragraphs.digests(*(it.text for it in words.of(reply)))
    return " ".join([f"{OUR_MARK}{reply.marker}", *sorted(findings)[:100], f"-->\n{body}"])


def _unmarked(text: str) -> tuple[str, list[str]]:
    """The body, and the findings that its mark lists. A person may have removed the mark, or written above it."""
    above, mark, rest = clean(text).partition(OUR_MARK)
    listed, _, below = rest.partition("-->")
    return paragraphs.joined([above.strip(), below.strip()]), listed.split()[1:] if mark else []


def look(github: GitHub, issue: Issue) -> None:
    """Brings the reply up to date with what GitHub shows."""
    reply = replies.of(issue)
    if issue.moved_to or not (reply.comment_id or reply.tried_body or reply.body):
        return
    try:
        comment_id = reply.comment_id or _find(github, issue, reply)
        shown = parsed(CommentData, github.get(threads.comment_path(issue, comment_id)).record) if comment_id else None
    except Refused as refusal:
        if refusal.status not in (404, 410):
            raise
        if threads.current(github, issue):
            _note_a_deletion(github, issue, reply, refusal)
        return
    if shown:
        with _latest(issue) as latest:
            _take_in(latest, shown)


def _find(github: GitHub, issue: Issue, reply: Reply) -> int | None:
    """The id of a comment of ours that was posted and not recorded.

    Nobody knew this reply's mark before it was posted. Another install's is known by its author.
    """
    listed = threads.comments_of(github, issue)
    marked = [it for it in listed if is_our_comment(it.body) and not it.body.startswith(writes.MARK)]
    login, mark = login_of(github) if marked else "", f"{OUR_MARK}{reply.marker} "
    by_us = [it for it in marked if it.author == login] or [it for it in marked if it.body.startswith(mark)]
    return by_us[0].id if by_us else None


def _note_a_deletion(github: GitHub, issue: Issue, reply: Reply, refusal: Refused) -> None:
    if not reply.comment_id or reply.comment_id in {it.id for it in threads.comments_of(github, issue)}:
        raise refusal
    with _latest(issue) as latest:
        latest.forget_the_comment()
    issue.activities.create(text="found its comment deleted, and will not post another unless it is sent")


def _take_in(reply: Reply, shown: CommentData) -> None:
    is_waiting = bool(reply.body and reply.is_unsent)
    reply.comment_id, reply.edited_at = shown.id, shown.updated_at
    if has_news := words.take_in(reply, *_unmarked(shown.body)):
        reply.issue.activities.create(text="found its comment edited on GitHub, and keeps those words")
    if not is_waiting:
        reply.body = reply.sent_body
    elif has_news:
        replies.put_together(reply, reply.approved_draft)
    if is_waiting and not reply.sent_at and reply.body == reply.sent_body:
        reply.posting_at = reply.posting_at or timezone.now()  # it has yet to be recorded as sent
    reply.sent_at = reply.sent_at or (None if is_waiting else shown.updated_at)


def correct(github: GitHub, issue: Issue) -> None:
    """Writes again what was last posted, without what has been erased from it. That takes nobody's approval."""
    if not (reply := replies.of(issue)).erased:
        return
    if reply.comment_id and not issue.moved_to:
        with _latest(issue) as reply:
            text = _marked(reply, body := reply.sent_body or reply.tried_body)
        answer = changes.edit_comment(github, issue, reply.comment_id or 0, text)
        with _latest(issue) as latest:
            if (latest.sent_body or latest.tried_body) == body:  # or else more was erased meanwhile
                latest.body = body if latest.body == latest.sent_body else latest.body
                latest.sent_body, latest.tried_body, latest.erased, latest.edited_at = body, "", "", answer.updated_at
        issue.activities.create(text=changes.ERASED)
        return
    _wait_for_the_last_post(reply)
    with _latest(issue) as latest:
        latest.tried_body = latest.erased = ""
    if issue.moved_to:
        issue.activities.create(text=f"cannot take erased text out of its comment. Edit that in {issue.moved_to}")


def _wait_for_the_last_post(reply: Reply) -> None:
    if not reply.comment_id:
        changes.wait_for_the_post(reply.posting_at)


def send(github: GitHub, issue: Issue, approved: Reply) -> None:
    with _latest(issue) as reply:
        if reply.body != approved.body or reply.erased:
            raise NotYet
        _wait_for_the_last_post(reply)
        reply.posting_at, reply.tried_body, text = timezone.now(), reply.body, _marked(reply, reply.body)
    try:
        if reply.comment_id:
            written = changes.edit_comment(github, issue, reply.comment_id, text)
        else:
            written = changes.post_comment(github, issue, text)
    except (Refused, Wait):
        Reply.objects.filter(pk=reply.pk).update(posting_at=None, tried_body="")
        raise
    with _latest(issue) as latest:
        if latest.marker != reply.marker:  # it has been deleted already
            return
        issue.activities.create(
            text=f"{'updated' if reply.comment_id and reply.sent_at else 'posted'} its comment on GitHub"
        )
        latest.comment_id, latest.sent_at, latest.edited_at = written.id, timezone.now(), written.updated_at
        latest.sent_body, latest.tried_body, latest.posting_at = latest.tried_body, "", None
        replies.was_sent(Issue.objects.get(pk=issue.pk), reply.approved_by)
