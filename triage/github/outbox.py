"""Makes an issue show the comment and the labels that were approved. Any step can be cut short and done again."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from urllib.parse import quote

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from triage.github import threads
from triage.github.client import GitHub
from triage.github.credentials import login_of
from triage.github.errors import NotYet, Refused, Wait
from triage.ingest.payloads import CommentData, parsed
from triage.models import Issue, Label, Reply, Repository
from triage.reading.thread import OUR_MARK, is_our_comment
from triage.replying import comment, replies

LABEL_COLOUR = "ededed"


def deliver(github: GitHub, issue: Issue) -> None:
    if not (reply := Reply.objects.filter(issue=issue).first()):
        return
    found = _as_it_stands(github, issue) if _is_approved(issue, reply) else None
    if not (reply := Reply.objects.filter(issue=issue).first()):  # it may have been erased, or approved anew
        return
    if not (found and _still_holds(found, reply)):
        with _latest(reply) as latest:
            if latest.approved_by and latest.is_unsent:
                issue.activities.create(text="did not send the reply, because things had changed since it was approved")
            latest.withdraw()
        return
    if reply.is_unsent:
        _send_comment(github, found, reply)
    for label in found.our_labels.order_by("is_wanted", "pk"):
        (_add_label if label.is_wanted else _remove_label)(github, found, label)
    if reply.closing:
        _close(github, found, reply)


def _is_approved(issue: Issue, reply: Reply) -> bool:
    """The mode may have changed since."""
    is_automatic = issue.repository and issue.repository.reply_mode == Repository.Mode.AUTOMATIC
    return replies.is_answerable(issue) and bool(is_automatic or reply.approved_by)


def _as_it_stands(github: GitHub, issue: Issue) -> Issue | None:
    """With any edit or comment that has not been delivered, since it may answer what was about to be asked."""
    if not (issue.needs_reading or issue.needs_assessing):
        if not (found := threads.current(github, issue)):
            return None
        if threads.lacks_comments(found):
            threads.refresh_comments(github, found)
        issue = Issue.objects.select_related("repository", "run").get(pk=issue.pk)
    if issue.needs_reading or issue.needs_assessing:
        Issue.objects.filter(pk=issue.pk).update(can_wait=False)
        raise NotYet
    return issue


def _still_holds(issue: Issue, reply: Reply) -> bool:
    if not (replies.is_settled(issue) and issue.run_id == reply.approved_run):
        return False
    return issue.state == Issue.State.OPEN or bool(reply.approved_by or reply.comment_id)


@contextmanager
def _latest(reply: Reply) -> Iterator[Reply]:
    """A newer body may have been approved while a request was out."""
    with transaction.atomic():
        Issue.objects.select_for_update().only("pk").get(pk=reply.issue_id)  # first, as everything else locks it
        yield (latest := Reply.objects.get(pk=reply.pk))
        latest.save()


def _send_comment(github: GitHub, issue: Issue, reply: Reply) -> None:
    text = {"body": f"{_mark(reply)}\n{reply.body}"}
    # GitHub has no idempotency key, so before each post the issue is searched for one that went out unrecorded.
    if comment_id := reply.comment_id or _find_ours(github, issue, reply):
        Reply.objects.filter(pk=reply.pk).update(posting_at=timezone.now())
        try:
            github.write("PATCH", f"{threads.home_of(issue)}/issues/comments/{comment_id}", text)
        except Refused as refusal:
            if refusal.status != 404 or comment_id in {it.id for it in threads.comments_of(github, issue)}:
                raise
            with _latest(reply) as latest:
                latest.forget_the_comment()
            issue.activities.create(text="found its comment deleted, and will not post another unless it is sent")
            return
    else:
        comment_id = _post(github, issue, reply, text)
    with _latest(reply) as latest:
        latest.comment_id, latest.sent_body, latest.sent_at = comment_id, reply.body, timezone.now()
        latest.posting_at = None
        issue.activities.create(text=f"{'updated' if reply.comment_id else 'posted'} its comment on GitHub")
        replies.was_sent(Issue.objects.get(pk=issue.pk), reply.approved_by)


def _mark(reply: Reply) -> str:
    return f"{OUR_MARK}{reply.marker} -->"


def _find_ours(github: GitHub, issue: Issue, reply: Reply) -> int | None:
    """Nobody knew this reply's mark before it was posted. Another install's is known by its author."""
    marked = [it for it in threads.comments_of(github, issue) if is_our_comment(it.body)]
    login = login_of(github) if marked else ""
    by_us = [it for it in marked if it.author == login] or [it for it in marked if it.body.startswith(_mark(reply))]
    return by_us[0].id if by_us else None


def _post(github: GitHub, issue: Issue, reply: Reply, text: dict[str, str]) -> int:
    """A post that got no answer can still land, so it is given time to before another goes out."""
    row, patience = Reply.objects.filter(pk=reply.pk), timedelta(seconds=settings.LEASE_SECONDS)
    if not row.exclude(posting_at__gt=timezone.now() - patience).update(posting_at=timezone.now()):
        why = "It is not yet known whether the last try to post the comment went through."
        raise Wait(why, (reply.posting_at or timezone.now()) + patience)
    try:
        answer = github.write("POST", f"{threads.path_of(issue)}/comments", text)
    except (Refused, Wait):
        row.update(posting_at=None)
        raise
    return parsed(CommentData, answer.data).id


def _add_label(github: GitHub, issue: Issue, label: Label) -> None:
    row, is_there = Label.objects.filter(pk=label.pk), label.name.lower() in map(str.lower, issue.labels)
    if label.state == (Label.State.NEW if is_there else Label.State.ADDED):
        row.update(state=Label.State.THEIRS)  # a person put it there, or took it away
    elif label.state == Label.State.NEW and not _exists(github, issue, label.name):
        row.update(state=Label.State.THEIRS)
    elif label.state in (Label.State.NEW, Label.State.ADDING):
        row.update(state=Label.State.ADDING)
        try:
            github.write("POST", f"{threads.path_of(issue)}/labels", {"labels": [label.name]})
        except (Refused, Wait):
            row.update(state=label.state)
            raise
        row.update(state=Label.State.ADDED)


def _exists(github: GitHub, issue: Issue, name: str) -> bool:
    """A label that a rule names is made. One that is pieced together from a report's text is not."""
    assert issue.repository
    try:
        github.get(f"{threads.home_of(issue)}/labels/{quote(name, safe='')}")
    except Refused as refusal:
        if refusal.status != 404:
            raise
        if not issue.repository.label_rules.filter(label=name).exists():
            return False
        with _unless(422):
            github.write("POST", f"{threads.home_of(issue)}/labels", {"name": name, "color": LABEL_COLOUR})
    return True


def _remove_label(github: GitHub, issue: Issue, label: Label) -> None:
    if label.state in (Label.State.ADDING, Label.State.ADDED):
        Label.objects.filter(pk=label.pk).update(state=Label.State.ADDING)  # in case it is wanted again meanwhile
        with _unless(404):
            github.write("DELETE", f"{threads.path_of(issue)}/labels/{quote(label.name, safe='')}")
    Label.objects.filter(pk=label.pk, is_wanted=False).delete()


@contextmanager
def _unless(status: int) -> Iterator[None]:
    """For the answer that means that it is done already."""
    try:
        yield
    except Refused as refusal:
        if refusal.status != status:
            raise


def _close(github: GitHub, issue: Issue, reply: Reply) -> None:
    change: dict[str, object] = {"state": "closed", "state_reason": reply.closing}
    original = comment.original_of(issue)
    if reply.closing == Reply.Closing.DUPLICATE:
        is_supported = not github.site.is_enterprise_server  # which has no such reason
        if is_supported and original and original.github_id:
            change["duplicate_issue_id"] = original.github_id
        else:
            change["state_reason"] = Reply.Closing.NOT_PLANNED
    if issue.state == Issue.State.OPEN:
        github.write("PATCH", threads.path_of(issue), change)
        issue.activities.create(text=f"closed it on GitHub for {reply.approved_by}")
    with _latest(reply) as latest:
        latest.closing = ""
    threads.current(github, issue)
