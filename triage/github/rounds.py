"""The import and the poll, as steps of one request each, so that other jobs can go between them."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, Q
from django.utils import timezone

from triage import github_jobs
from triage.github import app, feeds
from triage.github.credentials import client_for
from triage.github.errors import Refused, Unavailable, Wait
from triage.ingest import imports
from triage.models import Connection, Feed, Issue, Repository
from triage.security.encryption import WrongKey

_POLLED = (Feed.Kind.ISSUES, Feed.Kind.COMMENTS, Feed.Kind.RELEASES, Feed.Kind.OPEN)
# A vote changes no date and sends no event, so now and then every open issue is listed.
VOTES_INTERVAL = timedelta(hours=6)
MEMBERS_INTERVAL = timedelta(hours=1)
# A poll takes four of the 60 requests an hour that GitHub allows with no credentials.
ANONYMOUS_SLOWDOWN = 8
MOST_COUNTED = 1000  # in one poll
RETRY_SECONDS = (1, 2, 4, 8)


@contextmanager
def _noting_refusal(repository: Repository) -> Iterator[None]:
    try:
        yield
    except (Refused, WrongKey) as refusal:
        Repository.objects.filter(pk=repository.pk).update(refusal=str(refusal)[:1000])
        raise


def _introduce(repository: Repository) -> None:
    app.find_installation(repository)
    try:
        feeds.describe(client_for(repository), repository)
    except Refused as refusal:
        if refusal.status == 404:
            what = (
                f"no longer shows {repository}: it was deleted"
                if repository.github_id
                else f"has no repository {repository}"
            )
            raise Refused(
                f"GitHub {what}, or it is private and no token or App may see it. Give one that may, or remove it.", 404
            ) from None
        raise


def poll(repository: Repository) -> bool:
    """Does the next part of a poll, and gives whether there is more to do."""
    with _noting_refusal(repository):
        return _poll(repository)


def _poll(repository: Repository) -> bool:
    if not (feed := feeds.next_due(repository, _POLLED)):
        _introduce(repository)
        counted_at = repository.feeds.filter(kind=Feed.Kind.OPEN).values_list("ended_at", flat=True).first()
        counts_votes = (counted_at or repository.created_at) + VOTES_INTERVAL < timezone.now()
        imports.begin(repository, _POLLED if counts_votes else _POLLED[:-1])
        return True
    feeds.advance(github := client_for(repository), repository, feed)
    if feed.kind == Feed.Kind.OPEN and feed.began_at and not feed.is_due:
        unlisted = repository.issues.filter(state=Issue.State.OPEN, received_at__lt=feed.began_at)
        for issue in unlisted.exclude(listed_at__gte=feed.began_at).only("repository", "can_wait"):
            github_jobs.ask(github_jobs.Kind.THREAD, issue)
    if feeds.next_due(repository, _POLLED):
        return True
    anonymous = Repository.objects.filter(installation_id=None).count() * ANONYMOUS_SLOWDOWN
    interval = timedelta(seconds=settings.POLL_SECONDS * (anonymous if github.is_anonymous else 1))
    now = timezone.now()
    Repository.objects.filter(pk=repository.pk).update(polled_at=now, next_poll_at=now + interval, refusal="")
    if repository.refusal:
        github_jobs.retry(repository.github_jobs.all())
    _see_to_the_rest(repository)
    return False


def _see_to_the_rest(repository: Repository) -> None:
    now = timezone.now()
    if not (importing := feeds.next_due(repository, imports.IMPORTED)):
        _check_counts(repository)
    elif not importing.moved_at or importing.moved_at < now - timedelta(seconds=settings.POLL_SECONDS):
        github_jobs.ask(github_jobs.Kind.IMPORT, repository)  # `tfrepro import` was stopped half-way
    stale = repository.memberships.filter(checked_at__lt=now - MEMBERS_INTERVAL)
    if stale.exists() and Connection.current().allows_sign_in:
        github_jobs.ask(github_jobs.Kind.MEMBERS, repository)


def _check_counts(repository: Repository) -> None:
    """Queues a check of each issue whose count of comments is not GitHub's, since no list shows a deletion."""
    listed = repository.issues.filter(listed_comments__isnull=False).exclude(github_jobs__kind=github_jobs.Kind.THREAD)
    counted = listed.annotate(held=Count("comments", filter=Q(comments__deleted=False)))
    for issue in counted.only("repository", "can_wait", "listed_comments")[:MOST_COUNTED]:
        if issue.held != issue.listed_comments:
            github_jobs.ask(github_jobs.Kind.THREAD, issue)
        else:
            Issue.objects.filter(pk=issue.pk, listed_comments=issue.held).update(listed_comments=None)


def import_a_page(repository: Repository) -> bool:
    """Imports one page, and gives whether there is more to do."""
    if feed := feeds.next_due(repository, imports.IMPORTED):
        if feed.kind == Feed.Kind.ALL_ISSUES and not feed.next_url:
            with _noting_refusal(repository):
                _introduce(repository)
            feed = _releases_first(repository) or feed
        feeds.advance(client_for(repository), repository, feed)
    return feeds.next_due(repository, imports.IMPORTED) is not None


def _releases_first(repository: Repository) -> Feed | None:
    """The feed of releases, if it is unread. An old report that names no version is run on the release of its day."""
    if not repository.feeds.filter(kind=Feed.Kind.RELEASES).exists():
        imports.begin(repository, [Feed.Kind.RELEASES])
    return feeds.next_due(repository, [Feed.Kind.RELEASES])


def import_all(repository: Repository, on_page: Callable[[], None], on_wait: Callable[[str, float], None]) -> None:
    """Imports everything in this process. It waits out rate limits, and raises if GitHub stays down."""
    imports.begin(repository, imports.IMPORTED)
    has_more, failures = True, 0
    while has_more:
        try:
            has_more, failures = import_a_page(repository), 0
            on_page()
            continue
        except Wait as wait:
            why, seconds = str(wait), max(0, (wait.until - timezone.now()).total_seconds())
        except Unavailable as error:
            if failures == len(RETRY_SECONDS):
                raise
            why, seconds, failures = str(error), RETRY_SECONDS[failures], failures + 1
        on_wait(why, seconds)
        time.sleep(seconds)
