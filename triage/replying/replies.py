"""What tfrepro wants an issue on GitHub to show, and who approved it. The GitHub worker makes it so."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.result import Verdict
from reproductions.models import Run
from triage import github_jobs
from triage.checks import fix_checks
from triage.deciding import decisions
from triage.models import Issue, Label, Recheck, Reply, Repository, Role
from triage.models.conversation import Remark
from triage.proposing import standing
from triage.replying import comment, drafting, paragraphs, words
from triage.security.access import Access


def is_answerable(issue: Issue) -> bool:
    repository = issue.repository
    return bool(repository and repository.reply_mode != Repository.Mode.OFF and not issue.moved_to)


def of(issue: Issue) -> Reply:
    return Reply.objects.filter(issue=issue).first() or Reply(issue=issue)


def locked(issue: Issue) -> Reply:
    """Its reply, with the issue locked first, as everything else locks it. Call it in a transaction."""
    list(Issue.objects.select_for_update().filter(pk=issue.pk).values_list("pk"))
    return of(issue)


def why_unsettled(issue: Issue) -> str:
    """Why it cannot be answered yet, or nothing. No reporter is asked for what may be in a file that they linked."""
    if (check := issue.fix_checks.first()) or issue.is_pull_request:
        return "" if fix_checks.to_take_back(issue) else fix_checks.why_unfit_to_publish(check)
    run = comment.run_of(issue)
    has_no_run = issue.is_busy or issue.reading_fault or not run or run.state == Run.State.CANCELLED
    is_waiting = has_no_run or issue.attachments.filter(is_due=True, fault="").exists()
    return "There is no reply to send until it has been read and run." if is_waiting else ""


def still_holds(issue: Issue, reply: Reply) -> bool:
    """Whether what was approved is about the run, or the build and commit, that stands now."""
    if why_unsettled(issue):
        return False
    if issue.fix_checks.exists():
        return reply.approved_draft == comment.compose(issue, has_spoken=True)
    return _run_id(issue) == reply.approved_run


def _run_id(issue: Issue) -> int | None:
    return run.pk if (run := comment.run_of(issue)) else None


def _has_findings(reply: Reply) -> bool:
    """Whether the comment has anything of ours to keep true, and not only people's words."""
    return bool(set(paragraphs.split(reply.body)) - {it.text for it in words.of(reply) if not it.replaces})


def has_a_draft(issue: Issue) -> bool:
    reply: Reply | None = getattr(issue, "reply", None)
    return bool(reply and reply.state == Reply.State.DRAFT and is_answerable(issue))


def refresh(issue: Issue) -> None:
    """Brings the reply and labels up to date, for `github.reply_job`. Call it in a transaction, after an assessment."""
    github_jobs.resume(issue)
    if not is_answerable(issue) or why_unsettled(issue):
        return
    reply = locked(issue)
    has_spoken = bool(reply.body or reply.comment_id)
    reply.draft = comment.compose(issue, _has_findings(reply)) if has_spoken or issue.state == Issue.State.OPEN else ""
    if _may_speak_unasked(issue, has_spoken):
        if reply.approved_run != _run_id(issue):
            reply.closing = ""  # it was chosen for another result
        if (reply.draft != reply.approved_draft or reply.has_unsent_words) and not reply.was_deleted:
            put_together(reply, reply.draft)
            reply.approved_by = None
        reply.approved_run = _run_id(issue)
        _want_labels(issue)
        if reply.is_unsent or _labels_to_change(issue):
            github_jobs.ask(github_jobs.Kind.REPLY, issue)
    reply.save()


def put_together(reply: Reply, findings: str) -> None:
    """Approves these findings with people's words, unless it takes a person to make them fit."""
    stored = words.of(reply)
    body = words.around(findings, stored)
    if not body or words.need_a_person(stored, findings) or drafting.length(body) > drafting.LONGEST:
        reply.withdraw()
    else:
        reply.body, reply.approved_draft = body, findings


def _may_speak_unasked(issue: Issue, has_spoken: bool) -> bool:
    """Whether automatic mode may send it. Switching to automatic does not answer all that came before."""
    assert issue.repository
    since = issue.repository.automatic_since
    if issue.repository.reply_mode != Repository.Mode.AUTOMATIC or not (since and issue.stirred_at):
        return False
    if issue.attachments.filter(is_due=True).exists() or quotes_a_proposal(issue) or is_only_reworded(issue):
        return False
    return has_spoken or (issue.state == Issue.State.OPEN and issue.stirred_at >= since)


def is_only_reworded(issue: Issue) -> bool:
    """Whether only the templates or tfrepro have changed since it was sent, which is no reason to write."""
    if issue.is_pull_request or not (since := of(issue).reworded_at):
        return False
    turns = issue.rechecks.filter(outcome__in=[Recheck.Outcome.FIXED, Recheck.Outcome.CAME_BACK])
    return not ((issue.stirred_at and issue.stirred_at > since) or turns.filter(run__created_at__gt=since).exists())


def quotes_a_proposal(issue: Issue) -> bool:
    """Whether the reply can hold a stranger's or a model's words, which only a maintainer can send."""
    if check := issue.fix_checks.first():
        return any(map(standing.has_a_proposals_words, check.build.runs.defer("claim")))
    return bool((run := comment.run_of(issue)) and standing.has_a_proposals_words(run))


def _suggested(issue: Issue) -> list[str]:
    return [] if issue.is_pull_request else list((issue.assessment or {}).get("labels", ()))


def _want_labels(issue: Issue) -> None:
    issue.our_labels.exclude(name__in=_suggested(issue)).update(is_wanted=False)
    for name in _suggested(issue):
        issue.our_labels.update_or_create(name=name, defaults={"is_wanted": True})


def _labels_to_change(issue: Issue) -> bool:
    return issue.our_labels.exclude(is_wanted=True, state__in=[Label.State.ADDED, Label.State.THEIRS]).exists()


def label_was_removed(issue: Issue, name: str) -> None:
    """Leaves a label to people from now on, once one of them has removed it while tfrepro still wants it."""
    issue.our_labels.filter(name__iexact=name, is_wanted=True, state=Label.State.ADDED).update(state=Label.State.THEIRS)


@dataclass(frozen=True)
class ToSend:
    """What sending would do."""

    text: str
    findings: str
    labels_to_add: list[str]
    labels_to_remove: list[str]

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]


def to_send(issue: Issue) -> ToSend:
    """What sending would do now. Raises BadInput if nothing can be sent."""
    if not issue.repository:
        raise BadInput("Only what came from GitHub can be answered there.")
    if issue.moved_to:
        raise BadInput(f"It was transferred to {issue.moved_to}.")
    if not is_answerable(issue):
        raise BadInput(f"Replies are off in {issue.repository}.")
    if why := why_unsettled(issue):
        raise BadInput(why)
    findings = comment.compose(issue, _has_findings(reply := of(issue)))
    present, ours = {name.lower() for name in issue.labels}, {it.name: it.state for it in issue.our_labels.all()}
    added = [name for name, state in ours.items() if state in (Label.State.ADDING, Label.State.ADDED)]
    return ToSend(
        words.around(findings, words.of(reply)),
        findings,
        [name for name in _suggested(issue) if name.lower() not in present and name not in added],
        [name for name in added if name not in _suggested(issue)],
    )


@transaction.atomic
def preview(issue: Issue, author: User, proposed: ToSend, text: str) -> str:
    """The comment that sending this text would give, found by the same steps."""
    (reply := locked(issue)).save()
    body = words.record(reply, author, proposed.findings, text[: 2 * drafting.LONGEST]) if words.as_sent(text) else ""
    transaction.set_rollback(True)
    return body


@transaction.atomic
def send(
    issue: Issue, author: User, digest: str, text: str | None, labels: Collection[str] | None, closing: str
) -> None:
    """Approves the reply. The digest ties that to what was shown. With no text or labels, they are the draft's."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    proposed, reply = to_send(issue), of(issue)
    text = (proposed.text if text is None else text)[: 2 * drafting.LONGEST]
    if proposed.digest != digest:
        if _is_a_repeat(issue, reply, author, text, closing):
            return
        raise BadInput(
            "Not sent: the findings changed, or someone sent words of their own, since this reply was drafted. "
            "Look at the new draft."
        )
    if not still_holds(issue, reply):
        reply.withdraw()  # or sending labels alone would approve it anew
    reply.save()
    body = words.record(reply, author, proposed.findings, text) if words.as_sent(text) else ""
    if drafting.length(body) > drafting.LONGEST:
        raise BadInput(f"Not sent: a reply can have {drafting.LONGEST:,} characters.")
    if closing and (issue.is_pull_request or closing not in Reply.Closing.values):
        raise BadInput(f"Not sent: an issue can be closed as {', '.join(Reply.Closing.values)}.")
    if closing == Reply.Closing.DUPLICATE and not comment.original_of(issue):
        raise BadInput("Not sent: mark it as a duplicate of an issue in this repository before closing it as one.")
    chosen = set(proposed.labels_to_add) & set(proposed.labels_to_add if labels is None else labels)
    if not (body or chosen or proposed.labels_to_remove or closing):
        raise BadInput("There is nothing to send.")
    reply.body, reply.was_deleted = body or reply.body, reply.was_deleted and not body
    reply.draft = reply.approved_draft = proposed.findings
    reply.approved_by, reply.approved_run, reply.closing = author, _run_id(issue), closing
    reply.reworded_at = None if body else reply.reworded_at
    reply.save()
    _want_labels(issue)
    for name in proposed.labels_to_add:
        issue.our_labels.filter(name=name).update(state=Label.State.NEW if name in chosen else Label.State.THEIRS)
    stirred_at = issue.stirred_at or (issue.received_at if body else None)
    Issue.objects.filter(pk=issue.pk).update(stirred_at=stirred_at, can_wait=False)
    approved = ["the reply" if body else "its labels", *(["closing it"] if closing else [])]
    issue.activities.create(author=author, text=f"approved {' and '.join(approved)}")
    github_jobs.ask(github_jobs.Kind.REPLY, issue)


def _is_a_repeat(issue: Issue, reply: Reply, author: User, text: str, closing: str) -> bool:
    """Whether this was just approved, as by a double click whose first half changed the digest."""
    if (reply.approved_by, reply.closing) != (author, closing) or not still_holds(issue, reply):
        return False
    others = {it.text for it in words.of(reply) if it.author != author and not it.replaces}
    return set(paragraphs.split(reply.body)) - others == set(paragraphs.split(words.as_sent(text))) - others


@transaction.atomic
def discard(issue: Issue, author: User) -> None:
    """Drops what waits to be sent, until the findings change or someone sends it. A correction is still sent."""
    reply, job = locked(issue), issue.github_jobs.filter(kind=github_jobs.Kind.REPLY)
    if not job.exists():
        return
    if not reply.erased:
        job.delete()
    reply.withdraw()
    unsent = [it.pk for it in words.of(reply) if it.state == Remark.State.APPROVED and it.text not in reply.body]
    reply.words.filter(pk__in=unsent).update(state=Remark.State.DISCARDED)
    reply.approved_draft = reply.draft
    reply.save()
    issue.our_labels.filter(state=Label.State.NEW).update(state=Label.State.THEIRS)
    issue.activities.create(author=author, text="discarded the reply that was waiting")


def may_remove(user: User, issue: Issue, written: Remark) -> bool:
    """Whether the words are their own, or of someone who is no longer here. Anyone can put back a finding."""
    author = written.author if written.text else None
    return not author or author == user or not (author.is_active and Access(author).holds(Role.MAINTAINER, issue))


@transaction.atomic
def remove_words(issue: Issue, user: User, pk: int) -> None:
    """Takes a person's words out of the reply. A comment that has them is out of date from then on."""
    reply = locked(issue)
    if not (written := next((it for it in words.of(reply) if it.pk == pk), None)):
        return
    if not may_remove(user, issue, written):
        raise BadInput(f"Only {written.author_name} can remove what they wrote.")
    written.delete()
    if written.state != Remark.State.SET_ASIDE:
        reply.approved_draft, reply.reworded_at = "", None
        reply.withdraw()
        Issue.objects.filter(pk=issue.pk).update(needs_assessing=True)
    whose = "their" if written.author == user else f"{written.author_name}'s"
    what = f"removed {whose} words from" if written.text else "put a finding back into"
    issue.activities.create(author=user, text=f"{what} the reply")


@transaction.atomic
def rewrite(issue: Issue, change: Callable[[str], str]) -> None:
    """Changes every stored text of the reply. If GitHub may show an old one, it is corrected in any mode, unasked."""
    if not (reply := locked(issue)).pk:
        return
    if any(change(it) != it for it in (reply.sent_body, reply.tried_body)):
        old = paragraphs.digests(reply.sent_body, reply.tried_body)
        reply.erased = " ".join(sorted({*reply.erased.split(), *old}))
        github_jobs.ask(github_jobs.Kind.REPLY, issue)
    rows: list[Remark | Reply] = [*words.of(reply), reply]
    for row in rows:
        for name in row.TEXTS:
            setattr(row, name, change(getattr(row, name)))
        row.save()


def comment_was_seen(issue: Issue, comment_id: int, edited_at: datetime | None) -> None:
    """Has the GitHub worker read our comment again, if a person has edited it since tfrepro wrote it."""
    if edited_at and Reply.objects.filter(issue=issue, comment_id=comment_id, edited_at__lt=edited_at).exists():
        github_jobs.ask(github_jobs.Kind.REPLY, issue)


def was_sent(issue: Issue, by: User | None) -> None:
    asks = (run := comment.run_of(issue)) and run.verdict == Verdict.NEEDS_INFORMATION
    if asks and comment.asks(issue) and issue.tab == Issue.Tab.DECIDE:
        decisions.decide([issue], decisions.ASK, by)
