"""Reads GitHub's lists, a page at a time: the import, and the poll that makes up for missed deliveries."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import urlencode

from django.db import transaction
from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from triage.checks import fix_checks
from triage.github import paging
from triage.github.client import Answer, GitHub
from triage.github.errors import Refused, TooSlow
from triage.ingest import issue_sync, repository_sync
from triage.ingest.payloads import CommentData, IssueData, ReleaseData, RepositoryData, mask_texts, parsed
from triage.models import Feed, Repository

logger = logging.getLogger(__name__)
# A change can show in a list a little after the time that it carries.
OVERLAP = timedelta(minutes=1)


def _store_issue(repository: Repository, item: Any) -> datetime | None:
    issue = issue_sync.store_issue(repository, data := parsed(IssueData, item), issue_sync.LISTED)
    if issue and issue.is_pull_request:
        fix_checks.ask_for_the_head(issue)
    return data.updated_at


def _store_known_issue(repository: Repository, item: Any) -> None:
    """Updates an issue only if it is here already, so that counting votes imports nothing."""
    data = parsed(IssueData, item)
    if repository.issues.filter(number=data.number).exists():
        issue_sync.store_issue(repository, data, issue_sync.LISTED)


def _store_comment(repository: Repository, item: Any) -> datetime | None:
    """Stores a comment whose issue is here. Any other is fetched with its issue, whose count shows the gap."""
    data = parsed(CommentData, item)
    number = data.issue_url.rpartition("/")[2]
    issues = repository.issues.select_for_update().exclude(tab="")
    if number.isascii() and number.isdecimal() and (issue := issues.filter(number=number[:10]).first()):
        issue_sync.store_comment(issue, data, issue_sync.LISTED)
    return data.updated_at


def _store_release(repository: Repository, item: Any) -> None:
    issue_sync.store_release(repository, parsed(ReleaseData, item), issue_sync.LISTED)


@dataclass(frozen=True)
class Source:
    path: str
    query: dict[str, str]
    store: Callable[[Repository, Any], datetime | None]

    @property
    def is_by_change(self) -> bool:
        return self.query.get("sort") == "updated"

    @property
    def is_oldest_first(self) -> bool:
        return self.query.get("direction") == "asc"


# Newest first, an issue that changes meanwhile can only be seen twice, and pushes no other out of sight.
_ISSUES = Source("/issues", {"state": "all", "sort": "updated", "direction": "desc"}, _store_issue)
# GitHub cuts this list off at some length. Oldest first, it can be taken up again from the last one seen.
_COMMENTS = Source("/issues/comments", {"sort": "updated", "direction": "asc"}, _store_comment)
_SOURCES: dict[str, Source] = {
    Feed.Kind.ISSUES: _ISSUES,
    Feed.Kind.ALL_ISSUES: _ISSUES,
    Feed.Kind.COMMENTS: _COMMENTS,
    Feed.Kind.ALL_COMMENTS: _COMMENTS,
    Feed.Kind.OPEN: Source("/issues", {"state": "open", "sort": "created", "direction": "desc"}, _store_known_issue),
    Feed.Kind.RELEASES: Source("/releases", {}, _store_release),
}


def next_due(repository: Repository, kinds: Sequence[str]) -> Feed | None:
    due = {feed.kind: feed for feed in repository.feeds.filter(kind__in=kinds, is_due=True)}
    return next((due[kind] for kind in kinds if kind in due), None)


def describe(github: GitHub, repository: Repository) -> RepositoryData:
    """Fetches and stores the repository's name and visibility.

    GitHub redirects an old name, unless another repository has taken it since.
    """
    data = parsed(RepositoryData, github.get(repository.path).data)
    if data.id != repository.github_id and repository.confirmed_name and repository.polled_at:
        data = parsed(RepositoryData, github.get(f"/repos/{repository}").data)
    if repository.github_id and data.id and data.id != repository.github_id:
        raise Refused(f"{repository.api_name} is now the name of another repository than the one that was registered.")
    repository_sync.store(repository, data, github.site)
    return data


def advance(github: GitHub, repository: Repository, feed: Feed) -> None:
    """Reads and stores one page of a feed. Whoever else is reading the same feed, only one stores it."""
    source, began_at = _SOURCES[feed.kind], timezone.now()
    row = Feed.objects.filter(pk=feed.pk, is_due=True, next_url=feed.next_url, moved_at=feed.moved_at)
    url = paging.resized(feed.next_url or _first_page(repository, feed), paging.size_at(feed.slowness))
    try:
        answer = github.get(url, "" if feed.next_url else feed.etag)
    except TooSlow:
        row.update(slowness=paging.slower(feed.slowness))
        raise
    except Refused as refusal:
        if feed.next_url and refusal.status in (400, 404, 410, 422):
            can_go_on = source.is_oldest_first and feed.newest != feed.since
            row.update(next_url="", etag="", since=feed.newest if can_go_on else feed.since)
            if can_go_on:
                return
        elif feed.kind == Feed.Kind.RELEASES and refusal.status in (403, 404):  # a token may be for issues alone
            row.update(is_due=False)
            return
        raise
    items = [] if answer.status == 304 else answer.items()
    for item in items:
        mask_texts(item)
    with transaction.atomic():
        if row.select_for_update().exists():
            _store(repository, feed, answer, items, began_at, is_full=len(items) == paging.size_of(url))


def _first_page(repository: Repository, feed: Feed) -> str:
    source = _SOURCES[feed.kind]
    since = {"since": f"{(feed.since - OVERLAP).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"} if feed.since else {}
    query = source.query | (since if source.is_by_change else {}) | {"per_page": str(paging.SIZES[0])}
    return f"{repository.path}{source.path}?{urlencode(query)}"


def _store(
    repository: Repository, feed: Feed, answer: Answer, items: list[Any], began_at: datetime, is_full: bool
) -> None:
    source = _SOURCES[feed.kind]
    if not feed.next_url and answer.status != 304:
        # The first page's ETag speaks for the whole list only if every change shows on that page.
        shows_all = not (source.is_oldest_first and (answer.next_url or is_full)) and feed.kind != Feed.Kind.OPEN
        feed.etag = answer.response.headers.get("etag", "") if shows_all else ""
    if not feed.next_url:
        feed.began_at = began_at
    # Whether a release is news depends on those before it.
    for item in reversed(items) if feed.kind == Feed.Kind.RELEASES else items:
        try:
            changed_at = source.store(repository, item)
            feed.newest = max(filter(None, (feed.newest, changed_at)), default=None)
        except BadInput as error:
            logger.warning("One of the %s was skipped. %s", feed, error)
            feed.skipped += 1
    feed.next_url, feed.moved_at = answer.next_url if answer.status != 304 else "", timezone.now()
    if not feed.next_url:
        # A list that ends on a full page may have been cut off there without a word.
        feed.is_due = source.is_oldest_first and is_full and feed.newest != feed.since
        feed.ended_at, feed.since = timezone.now(), feed.newest or feed.since
    feed.slowness = max(0, feed.slowness - 1)
    feed.save()
