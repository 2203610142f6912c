"""Keeps the copies of GitHub's issues. News can come twice and in any order, so the times inside it decide.

Call these in a transaction. Besides a delivery's own actions there is LISTED, for what GitHub answered when asked.
"""

from datetime import datetime, timedelta

from django.db.models import CharField, QuerySet
from django.db.models.functions import Cast
from django.utils import timezone

from triage.auditing import audits
from triage.checks import rechecks
from triage.closing import closables
from triage.debug_logs import logs
from triage.deciding import decisions, following
from triage.erasing import edited_out, indexes, remembered
from triage.ingest import commands
from triage.ingest.payloads import GHOST, CommentData, IssueData, PostData, ReleaseData
from triage.issues import queueing
from triage.mirroring import incoming, writes
from triage.models import (
    Closable,
    Command,
    Comment,
    Delivery,
    Document,
    Issue,
    Log,
    Reply,
    Repository,
    SearchEntry,
    Traffic,
)
from triage.reading.thread import is_our_comment, votes_in
from triage.replying import replies

LISTED = "listed"
# What is only found after this long, as when an install was down, gets no answer unasked.
NEWS_LIFETIME = timedelta(days=7)


def store_issue(repository: Repository, data: IssueData, action: str, sender: str = "") -> Issue | None:
    """Gives our copy, or None once it is deleted. A new or edited one is queued for `pipeline.intake` to read."""
    new = {"stirred_at": timezone.now() if _is_news(repository, data) else None, "can_wait": True}
    locked = Issue.objects.select_for_update()
    found, is_new = locked.get_or_create(repository=repository, number=data.number, defaults=new)
    found.repository = repository
    if found.state == Issue.State.DELETED or action == "deleted":
        erase(found)
        return None
    text, votes, state = (found.title, found.body), found.votes, found.state
    trappings = (found.state, found.github_labels, found.head)
    was_away, shown = bool(found.moved_to), writes.shown_on(found)
    keeps_its_assignee = found.github_assignees is None and found.assignee_id  # GitHub's are no news, only new to us
    is_later = _supersedes(data.updated_at, found.updated_at, False)
    if found.moved_to and (is_later or action == LISTED):
        found.moved_to = ""  # it is back, or never left
    _copy(found, data, action)
    is_edited = not is_new and (found.title, found.body) != text
    if is_edited:
        edited_out.from_deliveries(found, found.deliveries.all(), "\n".join(text), f"{found.title}\n{found.body}")
    # A list does not say who edited. Its author is the likeliest, but not so likely as to wake the backlog.
    editor = sender or (found.author if is_later and found.stirred_at and found.body != text[1] else "")
    has_replied = is_edited and editor == found.author != GHOST
    theirs = writes.shown_on(found) if is_new else incoming.by_people(found, shown)
    if was_away or (is_new and found.state == Issue.State.CLOSED):
        theirs = set()
    is_reopened = writes.CLOSED in theirs and found.state == Issue.State.OPEN
    is_stirred = action == "opened" or is_reopened or has_replied
    if is_stirred and (action != LISTED or _is_recent(repository, data.updated_at)):
        found.stirred_at = timezone.now()
    found.save()
    if found.state != state:
        Reply.objects.filter(issue=found).update(closing="")  # done, or overruled
    following.follow(found, {it for it in theirs if not (keeps_its_assignee and it[0] == writes.Kind.ASSIGNEE)})
    if is_reopened or (is_new and data.state_reason == "reopened"):
        closables.reopened(found)
    if has_replied:
        decisions.reporter_replied(found)
    if is_new or is_edited or is_stirred:
        _changed(found, editor or found.author, is_backlog=not found.stirred_at)
    elif found.votes != votes:
        queueing.for_reading(Issue.objects.filter(pk=found.pk, needs_reading=False), can_wait=True)
    elif (found.state, found.github_labels, found.head) != trappings:
        queueing.for_assessment(Issue.objects.filter(pk=found.pk))
    return found


def _copy(issue: Issue, data: IssueData, action: str) -> None:
    def is_believed(*actions: str) -> bool:
        return _supersedes(data.updated_at, issue.updated_at, action in (LISTED, *actions))

    if is_believed("closed", "reopened") and not issue.moved_to:
        issue.state = Issue.State.CLOSED if data.state == "closed" else Issue.State.OPEN
        issue.closed_at = data.closed_at if data.state == "closed" else None
        is_known = data.state == "closed" and data.state_reason in Issue.CloseReason.values
        issue.close_reason = data.state_reason if is_known else ""
    if is_believed("assigned", "unassigned") and data.assignees is not None:
        issue.github_assignees = [it.login[:100] for it in data.assignees if it]
    if is_believed("labeled", "unlabeled") and data.labels is not None:
        issue.github_labels = "\n".join(name.replace("\n", " ") for name in data.label_names)
    if is_believed("opened", "synchronize") and data.head:
        issue.head = data.head.sha[:64]
    if is_believed("edited"):
        issue.title, issue.body = (remembered.taken_out(issue, it) for it in (data.title, data.body))
        issue.author = data.author
        issue.votes = votes_in({"reactions": data.reactions}) if data.reactions else issue.votes
        issue.is_pull_request = data.pull_request is not None
        issue.url = data.html_url[:500] if data.html_url.startswith(("https://", "http://")) else ""
        issue.filed_at, issue.updated_at = data.created_at, data.updated_at or issue.updated_at
    issue.github_id, issue.is_merged = data.id or issue.github_id, issue.is_merged or data.is_merged
    if action == LISTED:
        issue.listed_at = timezone.now()
        issue.listed_comments = min(max(data.comments, 0), 10**9) if isinstance(data.comments, int) else None


def store_comment(issue: Issue, data: CommentData, action: str) -> None:
    assert issue.repository
    found, is_new = Comment.objects.get_or_create(issue=issue, github_id=data.id)
    if found.deleted:
        return
    if action == "deleted":
        erase_comment(found)
        return
    before = found.body
    if _supersedes(data.updated_at, found.updated_at, action == "edited"):
        found.author, found.body = data.author, remembered.taken_out(issue, data.body)
        found.created_at, found.updated_at = data.created_at, data.updated_at
        found.save()
        edited_out.from_deliveries(issue, _deliveries_of(found), before, found.body)
    if is_our_comment(data.body):
        replies.comment_was_seen(issue, data.id, data.updated_at)
        return
    is_fresh = action == "created" or (action == LISTED and is_new and _is_news(issue.repository, data))
    # Whoever may write to the repository can edit another's comment, so an edited one gives no command.
    if is_fresh and (action == "created" or commands.can_be_taken_late(data)):
        commands.store(found, data.body)
    if found.body == before:
        return
    if is_fresh and data.author == issue.author != GHOST:
        decisions.reporter_replied(issue)
        Issue.objects.filter(pk=issue.pk).update(stirred_at=timezone.now())
    _changed(issue, data.author, is_backlog=action == LISTED and not _is_recent(issue.repository, data.updated_at))


def _changed(issue: Issue, by: str, is_backlog: bool) -> None:
    row = Issue.objects.filter(pk=issue.pk)
    if not is_backlog:
        row.update(changed_by=by[:100])
    queueing.for_reading(row, can_wait=is_backlog)


def _supersedes(incoming: datetime | None, stored: datetime | None, wins_a_tie: bool) -> bool:
    """Whether the news is newer. Times are in whole seconds, so a tie goes to the event that made the change."""
    return not (incoming and stored) or incoming > stored or (incoming == stored and wins_a_tie)


def _is_recent(repository: Repository, moment: datetime | None) -> bool:
    start = max(repository.created_at.replace(microsecond=0), timezone.now() - NEWS_LIFETIME)
    return moment is not None and moment >= start


def _is_news(repository: Repository, post: PostData) -> bool:
    return _is_recent(repository, post.created_at)


def left(issue: Issue, to: str) -> None:
    """Closes our copy of an issue that was transferred, since it is no longer this repository's to answer."""
    if issue.moved_to != to[:160]:
        issue.state, issue.moved_to = Issue.State.CLOSED, to[:160]
        issue.save(update_fields=["state", "moved_to", "tab"])
        issue.activities.create(text=f"closed it here, because it went to {issue.moved_to}")


def _deliveries_of(comment: Comment) -> QuerySet[Delivery]:
    return comment.issue.deliveries.filter(event="issue_comment", payload__contains=str(comment.github_id))


def erase_comment(comment: Comment) -> None:
    """Empties a deleted comment. The row stays, so that a late delivery cannot revive it."""
    issue, was_evidence = comment.issue, comment.body and not is_our_comment(comment.body)
    Comment.objects.filter(pk=comment.pk).update(deleted=True, body="")
    comment.commands.filter(outcome="").update(outcome=Command.Outcome.REFUSED)
    comment.commands.update(text=Cast("pk", CharField()), is_acknowledged=True)  # they still count for its author
    _deliveries_of(comment).update(payload="{}")
    indexes.ask_to_compact()
    if reply := Reply.objects.select_for_update().filter(issue=issue, comment_id=comment.github_id or 0).first():
        reply.forget_the_comment()
    if was_evidence:
        _changed(issue, comment.author, is_backlog=False)


def erase(issue: Issue) -> None:
    """Empties a deleted issue, and deletes all that came of it. The row stays, so that no late delivery revives it."""
    decisions.release_duplicates_of(issue)
    issue.runs.all().delete()
    emptied = {"title": "", "body": "", "facts": None, "assessment": None, "needs_reading": False, "tab": ""}
    Issue.objects.filter(pk=issue.pk).update(state=Issue.State.DELETED, revision=issue.revision + 1, **emptied)
    for related in (
        *(issue.comments, issue.attachments, issue.snippets, issue.corrections, issue.edits, issue.activities),
        *(issue.tags, issue.suggestions, issue.suggested_for, issue.our_labels, issue.github_jobs, issue.fix_checks),
        *(issue.audits, issue.writes),
    ):
        related.all().delete()
    for model in (SearchEntry, Document, Reply, Log, Traffic, Closable):
        model.objects.filter(issue=issue).delete()
    logs.drop_unused_recordings()
    issue.deliveries.update(payload="{}")
    indexes.ask_to_compact()


def store_release(repository: Repository, data: ReleaseData, action: str) -> None:
    if data.draft or not (data.published_at and data.tag_name) or action in ("deleted", "unpublished"):
        repository.releases.filter(tag=data.tag_name[:200]).delete()
    else:
        fields = {"is_prerelease": data.prerelease, "published_at": data.published_at}
        found, is_new = repository.releases.update_or_create(tag=data.tag_name[:200], defaults=fields)
        closables.released(found, data.body, is_new)
        if action in ("published", "released") or _is_recent(repository, data.published_at):
            rechecks.ask_if_newest(found)
            audits.compare_with_previous(found)
