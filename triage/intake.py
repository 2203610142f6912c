"""Delivery or paste -> Issue -> facts and snippets -> Run. Each step leaves a mark in the database for the next."""

import logging
from datetime import UTC, datetime, time

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from reproductions import queues, runs
from reproductions.engine import stored
from reproductions.engine.errors import BadInput
from reproductions.engine.types import Claim
from triage import events
from triage.models import Comment, Delivery, Issue, Snippet
from triage.reading.report import Report, read
from triage.reading.thread import Post, Thread

logger = logging.getLogger(__name__)
MOST_TRIES = 3
MOST_SNIPPETS = 200


@transaction.atomic
def paste(thread: Thread, provider: str | None) -> Issue:
    opening, *comments = thread.posts
    issue = Issue.objects.create(
        title=thread.title,
        body=opening.body,
        author=opening.author[:100],
        is_pull_request=thread.is_pull_request,
        provider=provider or "",
        filed_at=datetime.combine(thread.filed, time(), UTC) if thread.filed else None,
    )
    Comment.objects.bulk_create(Comment(issue=issue, author=post.author[:100], body=post.body) for post in comments)
    queues.wake(queues.CONTROL)
    return issue


def queue_deliveries(deliveries: QuerySet[Delivery]) -> None:
    deliveries.update(processed_at=None, tries=0, fault="")
    queues.wake(queues.CONTROL)


def queue_reading(issues: QuerySet[Issue]) -> None:
    issues.update(needs_reading=True, revision=F("revision") + 1, reading_tries=0, reading_fault="")
    queues.wake(queues.CONTROL)


@transaction.atomic
def run_again(pk: int) -> None:
    issue = Issue.objects.select_for_update().get(pk=pk)
    if not issue.run or issue.reading_fault:
        queue_reading(Issue.objects.filter(pk=pk))
    elif not issue.is_busy:
        _start_run(issue, stored.load(Claim, issue.run.claim))


def _unprocessed() -> QuerySet[Delivery]:
    return Delivery.objects.filter(processed_at=None).order_by("tries", "pk")


def _unread() -> QuerySet[Issue]:
    return Issue.objects.filter(needs_reading=True).order_by("reading_tries", "pk")


def sweep() -> None:
    if _unprocessed().exists() or _unread().exists():
        queues.wake_if_empty(queues.CONTROL)


def take_next() -> bool:
    """Whether there was anything to do. Deliveries go first, so that a burst of edits is read once."""
    if delivery := _unprocessed().first():
        _process(delivery)
    elif issue := _unread().first():
        _read(issue)
    else:
        return False
    return True


def _process(delivery: Delivery) -> None:
    """A try is counted before it is made, so that what kills its worker is given up in the end."""
    row = Delivery.objects.filter(pk=delivery.pk)
    if delivery.tries >= MOST_TRIES:
        row.update(processed_at=timezone.now(), fault=delivery.fault or "Its worker died in each try.")
        return
    row.update(tries=F("tries") + 1)
    try:
        with transaction.atomic():
            if issue := events.mirror(delivery):
                queue_reading(Issue.objects.filter(pk=issue.pk))
            row.update(processed_at=timezone.now(), fault="")
    except BadInput as error:
        row.update(processed_at=timezone.now(), fault=str(error))
    except Exception as error:
        logger.exception("Delivery %s failed", delivery.guid)
        row.update(fault=f"Internal error: {error!r}"[:500])


def _read(issue: Issue) -> None:
    # An edit that arrives meanwhile moves the revision on, and then this reading is dropped.
    row = Issue.objects.filter(pk=issue.pk, revision=issue.revision, needs_reading=True)
    if issue.state == Issue.State.DELETED:
        row.update(needs_reading=False)
        return
    if issue.reading_tries >= MOST_TRIES:
        row.update(needs_reading=False, reading_fault=issue.reading_fault or "Its worker died in each try.")
        return
    row.update(reading_tries=F("reading_tries") + 1)
    try:
        provider = issue.repository.provider if issue.repository else issue.provider
        report = read(_thread(issue), provider or None)
        with transaction.atomic():
            if row.update(needs_reading=False, reading_fault="", facts={"format": stored.FORMAT, **report.facts()}):
                _store(Issue.objects.get(pk=issue.pk), report)
    except Exception as error:
        logger.exception("Reading issue %s failed", issue.pk)
        row.update(reading_fault=f"Internal error: {error!r}"[:500])


def _thread(issue: Issue) -> Thread:
    posts = [Post(post.author, post.body) for post in issue.comments.filter(deleted=False)]
    filed = issue.filed_at.date() if issue.filed_at else None
    return Thread(issue.title, (Post(issue.author, issue.body), *posts), issue.is_pull_request, filed)


def _store(issue: Issue, report: Report) -> None:
    issue.snippets.all().delete()
    found = report.snippets[:MOST_SNIPPETS]
    Snippet.objects.bulk_create(Snippet(issue=issue, post=it.post, kind=it.kind, text=it.text) for it in found)
    # A comment that adds no evidence starts nothing.
    if not issue.run or stored.load(Claim, issue.run.claim) != report.claim:
        _start_run(issue, report.claim)


def _start_run(issue: Issue, claim: Claim) -> None:
    runs.cancel(issue.runs.all())
    issue.run = runs.request(claim)
    issue.save(update_fields=["run"])
    issue.runs.add(issue.run)
