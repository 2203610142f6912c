"""Makes an issue show the comment and the labels that were approved. Any step can be cut short and done again."""

from urllib.parse import quote
from uuid import uuid4

from django.db import transaction

from triage.checks import fix_checks
from triage.closing import closings
from triage.github import changes, our_comment, pulls, threads
from triage.github.client import GitHub
from triage.github.errors import NotYet, Refused, Wait, unless_refused_with
from triage.models import Issue, Label, Reply, Repository
from triage.replying import comment, replies

LABEL_COLOUR = "ededed"


def do(github: GitHub, issue: Issue) -> None:
    reply = replies.of(issue)
    if may_be_posted := bool(reply.comment_id or reply.tried_body):
        our_comment.look(github, issue)
    our_comment.correct(github, issue)
    if issue.is_pull_request and replies.is_answerable(issue):
        _note_the_head(github, issue)
    found = _as_it_stands(github, issue) if _is_approved(issue, replies.of(issue)) else None
    if found and not may_be_posted:
        our_comment.look(github, found)  # for one that an earlier install posted, or this one after its backup
    with transaction.atomic():
        if not (reply := replies.locked(issue)).pk:  # it may have been erased, or approved anew
            return
        if not (found and _still_holds(reply)):
            _withdraw(reply)
            return
    if reply.is_unsent:
        our_comment.send(github, found, reply)
    for label in found.our_labels.order_by("is_wanted", "pk"):
        (_add_label if label.is_wanted else _remove_label)(github, found, label)
    _close(found)


def _withdraw(reply: Reply) -> None:
    was_waiting = reply.approved_by and reply.body != reply.sent_body
    reply.withdraw()
    if was_waiting:
        kept = ". The words in it are kept on the reply's page" if reply.has_unsent_words else ""
        why = "because things had changed since it was approved"
        reply.issue.activities.create(text=f"did not send the reply, {why}{kept}")


def _note_the_head(github: GitHub, pull: Issue) -> None:
    """Asks for the pull request's latest commit, since the delivery of a push can be late or never come."""
    if check := pull.fix_checks.first():
        with unless_refused_with(404):
            fix_checks.note_the_head(check, pulls.fetch(github, pull).head.sha[:64])


def _is_approved(issue: Issue, reply: Reply) -> bool:
    """Whether it may be sent in the repository's mode, which may have changed since it was queued."""
    is_automatic = issue.repository and issue.repository.reply_mode == Repository.Mode.AUTOMATIC
    return replies.is_answerable(issue) and bool(is_automatic or reply.approved_by)


def _as_it_stands(github: GitHub, issue: Issue) -> Issue | None:
    """The issue, fetched again. Raises NotYet if it has news, which may answer what was about to be asked."""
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


def _still_holds(reply: Reply) -> bool:
    issue = Issue.objects.select_related("repository", "run").get(pk=reply.issue_id)
    if not (_is_approved(issue, reply) and replies.still_holds(issue, reply)):
        return False
    return issue.state == Issue.State.OPEN or bool(reply.approved_by or reply.comment_id)


def _add_label(github: GitHub, issue: Issue, label: Label) -> None:
    row, is_there = Label.objects.filter(pk=label.pk), label.name.lower() in map(str.lower, issue.labels)
    if label.state == (Label.State.NEW if is_there else Label.State.ADDED):
        row.update(state=Label.State.THEIRS)  # a person put it there, or took it away
    elif label.state == Label.State.NEW and not _exists(github, issue, label.name):
        row.update(state=Label.State.THEIRS)
    elif label.state in (Label.State.NEW, Label.State.ADDING):
        row.update(state=Label.State.ADDING)
        try:
            changes.add_label(github, issue, label.name)
        except (Refused, Wait):
            row.update(state=label.state)
            raise
        row.update(state=Label.State.ADDED)


def _exists(github: GitHub, issue: Issue, name: str) -> bool:
    """Whether the label exists. Makes one that a rule names, but not one that is taken from a report's text."""
    assert issue.repository
    try:
        github.get(f"{threads.home_of(issue)}/labels/{quote(name, safe='')}")
    except Refused as refusal:
        if refusal.status != 404:
            raise
        if not issue.repository.label_rules.filter(label=name).exists():
            return False
        with unless_refused_with(422):
            github.write("POST", f"{threads.home_of(issue)}/labels", {"name": name, "color": LABEL_COLOUR})
    return True


def _remove_label(github: GitHub, issue: Issue, label: Label) -> None:
    if label.state in (Label.State.ADDING, Label.State.ADDED):
        Label.objects.filter(pk=label.pk).update(state=Label.State.ADDING)  # in case it is wanted again meanwhile
        changes.remove_label(github, issue, label.name)
    Label.objects.filter(pk=label.pk, is_wanted=False).delete()


@transaction.atomic
def _close(issue: Issue) -> None:
    """Queues the closing that was approved with the reply, now that the comment is there."""
    reply, issue = replies.locked(issue), Issue.objects.get(pk=issue.pk)
    if reply.closing and issue.state == Issue.State.OPEN and not closings.standing(issue):
        original = comment.original_of(issue) if reply.closing == Reply.Closing.DUPLICATE else None
        closings.approve(issue, reply.approved_by, reply.closing, "", original, uuid4())
    Reply.objects.filter(issue=issue).update(closing="")
