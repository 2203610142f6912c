"""What tfrepro wants an issue on GitHub to show, and who approved it. The GitHub worker makes it so."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.text import clean
from reproductions.models import Run
from triage.ingest import github_jobs
from triage.issues import decisions
from triage.models import Issue, Label, Reply, Repository
from triage.reading.secrets import masked
from triage.replying import comment


def is_answerable(issue: Issue) -> bool:
    repository = issue.repository
    return bool(repository and repository.reply_mode != Repository.Mode.OFF and not issue.moved_to)


def is_settled(issue: Issue) -> bool:
    """Nothing is asked of a reporter while the answer may be in a file that they linked."""
    if issue.is_pull_request:
        check = issue.fix_checks.first()
        return check is not None and not check.build.runs.filter(state__in=Run.ACTIVE).exists()
    if issue.is_busy or issue.reading_fault or not issue.run or issue.run.state == Run.State.CANCELLED:
        return False
    return not issue.attachments.filter(is_due=True, fault="").exists()


def has_a_draft(issue: Issue) -> bool:
    reply: Reply | None = getattr(issue, "reply", None)
    return bool(reply and reply.state == Reply.State.DRAFT and is_answerable(issue))


def refresh(issue: Issue) -> None:
    """Call it in a transaction, once the issue is assessed."""
    github_jobs.resume(issue)
    if not (is_answerable(issue) and is_settled(issue)):
        return
    reply = Reply.objects.select_for_update().filter(issue=issue).first() or Reply(issue=issue)
    has_spoken = bool(reply.body or reply.comment_id)
    reply.draft = comment.compose(issue, has_spoken) if has_spoken or issue.state == Issue.State.OPEN else ""
    if _may_speak_unasked(issue, has_spoken):
        if reply.draft != reply.approved_draft and not reply.was_deleted:
            reply.body, reply.approved_draft, reply.approved_by = reply.draft, reply.draft, None
        reply.approved_run = issue.run_id
        _want_labels(issue)
        if reply.is_unsent or _labels_to_change(issue):
            github_jobs.ask(github_jobs.Kind.REPLY, issue)
    reply.save()


def _may_speak_unasked(issue: Issue, has_spoken: bool) -> bool:
    """Switching to automatic does not answer all that came before."""
    assert issue.repository
    since = issue.repository.automatic_since
    if issue.repository.reply_mode != Repository.Mode.AUTOMATIC or not (since and issue.stirred_at):
        return False
    if issue.attachments.filter(is_due=True).exists():
        return False
    return has_spoken or (issue.state == Issue.State.OPEN and issue.stirred_at >= since)


def _suggested(issue: Issue) -> list[str]:
    return [] if issue.is_pull_request else list((issue.assessment or {}).get("labels", ()))


def _want_labels(issue: Issue) -> None:
    issue.our_labels.exclude(name__in=_suggested(issue)).update(is_wanted=False)
    for name in _suggested(issue):
        issue.our_labels.update_or_create(name=name, defaults={"is_wanted": True})


def _labels_to_change(issue: Issue) -> bool:
    return issue.our_labels.exclude(is_wanted=True, state__in=[Label.State.ADDED, Label.State.THEIRS]).exists()


def label_was_removed(issue: Issue, name: str) -> None:
    """By a person, since tfrepro still wants it. From now on it is theirs to add or remove."""
    issue.our_labels.filter(name__iexact=name, is_wanted=True, state=Label.State.ADDED).update(state=Label.State.THEIRS)


@dataclass(frozen=True)
class Proposal:
    """What sending would do."""

    text: str
    labels_to_add: list[str]
    labels_to_remove: list[str]

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


def proposal(issue: Issue) -> Proposal:
    """Raises BadInput if there can be none now."""
    if not issue.repository:
        raise BadInput("Only what came from GitHub can be answered there.")
    if not is_answerable(issue):
        raise BadInput(f"It went to {issue.moved_to}." if issue.moved_to else f"Replies are off in {issue.repository}.")
    if not is_settled(issue):
        what = "a build of it has been checked" if issue.is_pull_request else "it has been read and run"
        raise BadInput(f"There is no reply to send until {what}.")
    has_spoken = Reply.objects.filter(issue=issue).exclude(body="").exists()
    present, ours = {name.lower() for name in issue.labels}, {it.name: it.state for it in issue.our_labels.all()}
    added = [name for name, state in ours.items() if state in (Label.State.ADDING, Label.State.ADDED)]
    return Proposal(
        comment.compose(issue, has_spoken),
        [name for name in _suggested(issue) if name.lower() not in present and name not in added],
        [name for name in added if name not in _suggested(issue)],
    )


def as_sent(text: str) -> str:
    return masked([clean(text).strip()])[0]


@transaction.atomic
def send(
    issue: Issue, author: User, digest: str, text: str | None, labels: Collection[str] | None, closing: str
) -> None:
    """The digest ties the approval to what was shown. With no text or labels, they are the proposal's."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if (proposed := proposal(issue)).digest != digest:
        raise BadInput("Not sent: the findings changed since this reply was drafted. Look at the new draft.")
    body = as_sent((proposed.text if text is None else text)[: 2 * comment.LONGEST])
    if comment.length(body) > comment.LONGEST:
        raise BadInput(f"Not sent: a reply can have {comment.LONGEST:,} characters.")
    if closing and (issue.is_pull_request or closing not in Reply.Closing.values):
        raise BadInput(f"Not sent: an issue can be closed as {', '.join(Reply.Closing.values)}.")
    if closing == Reply.Closing.DUPLICATE and not comment.original_of(issue):
        raise BadInput("Not sent: mark it as a duplicate of an issue in this repository before closing it as one.")
    chosen = set(proposed.labels_to_add) & set(proposed.labels_to_add if labels is None else labels)
    reply = Reply.objects.select_for_update().filter(issue=issue).first() or Reply(issue=issue)
    if not (body or chosen or proposed.labels_to_remove or closing):
        raise BadInput("There is nothing to send.")
    reply.body, reply.was_deleted = body or reply.body, reply.was_deleted and not body
    reply.draft = reply.approved_draft = comment.compose(issue, has_spoken=bool(reply.body))
    reply.approved_by, reply.approved_run, reply.closing = author, issue.run_id, closing
    reply.save()
    _want_labels(issue)
    for name in proposed.labels_to_add:
        issue.our_labels.filter(name=name).update(state=Label.State.NEW if name in chosen else Label.State.THEIRS)
    stirred_at = issue.stirred_at or (issue.received_at if body else None)
    Issue.objects.filter(pk=issue.pk).update(stirred_at=stirred_at, can_wait=False)
    approved = ["the reply" if body else "its labels", *(["closing it"] if closing else [])]
    issue.activities.create(author=author, text=f"approved {' and '.join(approved)}")
    github_jobs.ask(github_jobs.Kind.REPLY, issue)


@transaction.atomic
def discard(issue: Issue, author: User) -> None:
    """What is waiting to be sent is not, until the findings change or someone sends it."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if issue.github_jobs.filter(kind=github_jobs.Kind.REPLY).delete()[0]:
        reply = Reply.objects.get(issue=issue)
        reply.withdraw()
        reply.approved_draft = reply.draft
        reply.save()
        issue.our_labels.filter(state=Label.State.NEW).update(state=Label.State.THEIRS)
        issue.activities.create(author=author, text="discarded the reply that was waiting")


def was_sent(issue: Issue, by: User | None) -> None:
    asks = issue.run and issue.run.verdict == Verdict.NEEDS_INFORMATION
    if asks and issue.tab == Issue.Tab.DECIDE:
        decisions.decide([issue], decisions.ASK, by)
