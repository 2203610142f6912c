"""Reports that were pasted, and not sent by GitHub. Whoever pasted one can edit it and delete it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, time

from django.contrib.auth.models import User
from django.db import transaction

from reproductions import queues
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.text import clean, one_line
from triage.debug_logs import logs
from triage.erasing import indexes
from triage.issues import queueing
from triage.models import Comment, Issue
from triage.reading.thread import LARGEST_REPORT, Thread
from triage.security.masking import masked_together


@transaction.atomic
def paste(
    thread: Thread,
    provider: str | None,
    author: User,
    options: Options | None = None,
    arrivals: Sequence[logs.Arrival] = (),
) -> Issue:
    title, *bodies = masked_together([thread.title, *(it.body for it in thread.posts)])
    opening, *comments = (replace(it, body=body) for it, body in zip(thread.posts, bodies, strict=True))
    issue = Issue.objects.create(
        title=title,
        body=opening.body,
        author=opening.author[:100],
        is_pull_request=bool(thread.is_pull_request),
        provider=provider or "",
        pasted_by=author,
        votes=thread.votes,
        filed_at=datetime.combine(thread.filed, time(), UTC) if thread.filed else None,
    )
    Comment.objects.bulk_create(Comment(issue=issue, author=post.author[:100], body=post.body) for post in comments)
    if options:
        issue.edits.create(number=1, author=author, options=stored.dump(options))
    logs.keep(issue, arrivals, uploaded_by=author)
    queues.wake_if_empty(queues.CONTROL)
    return issue


@transaction.atomic
def edit(issue: Issue, author: User, title: str, posts: Sequence[str]) -> None:
    """Replaces the title, the opening post and each comment. A comment that is left empty is deleted."""
    _require_pasted(issue)
    comments = list(issue.comments.all())
    if len(posts) != 1 + len(comments):
        raise BadInput(f"It has {1 + len(comments)} posts now. Give the opening post and then each comment.")
    if sum(len(it.encode(errors="replace")) for it in (title, *posts)) > LARGEST_REPORT:
        raise BadInput(f"The report is larger than the limit of {LARGEST_REPORT // 10**6} MB.")
    title, body, *bodies = masked_together([one_line(clean(title)), *map(clean, posts)])
    if not (title or body.strip()):
        raise BadInput("The report is empty. To be rid of it, delete it.")
    Issue.objects.filter(pk=issue.pk).update(title=title, body=body)
    for comment, text in zip(comments, bodies, strict=True):
        issue.comments.filter(pk=comment.pk).update(body=text)
    issue.comments.filter(body__regex=r"^\s*$").delete()
    issue.activities.create(author=author, text="edited the report")
    indexes.ask_to_compact()
    queueing.for_reading(Issue.objects.filter(pk=issue.pk))


def delete(issue: Issue) -> None:
    _require_pasted(issue)
    issue.delete()


def _require_pasted(issue: Issue) -> None:
    if issue.repository_id:
        raise BadInput("It came from GitHub, so edit it or delete it there. tfrepro follows.")
