"""Asking for an import or a poll, and saying how far an import has come."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction

from triage import github_jobs
from triage.models import Comment, Feed, Repository

IMPORTED = (Feed.Kind.ALL_ISSUES, Feed.Kind.ALL_COMMENTS)


@transaction.atomic
def begin(repository: Repository, kinds: Sequence[str]) -> None:
    """Makes these feeds due. One under way goes on, and a poll starts from when the repository was registered."""
    for kind in kinds:
        since = None if kind in IMPORTED else repository.created_at
        repository.feeds.get_or_create(kind=kind, defaults={"since": since})
    repository.feeds.filter(kind__in=kinds, is_due=False).update(is_due=True, skipped=0)


def ask_for_import(repository: Repository) -> None:
    begin(repository, IMPORTED)
    github_jobs.ask(github_jobs.Kind.IMPORT, repository)
    github_jobs.retry(repository.github_jobs.filter(kind=github_jobs.Kind.IMPORT))


@dataclass(frozen=True)
class ImportProgress:
    is_running: bool
    issues: int  # all that are held, with pull requests
    comments: int
    skipped: int
    ended_at: datetime | None
    waiting_for: str  # why it does not move


def import_progress(repository: Repository) -> ImportProgress:
    found = {feed.kind: feed for feed in repository.feeds.filter(kind__in=IMPORTED)}
    issues, comments = (found.get(kind, Feed()) for kind in IMPORTED)
    job = repository.github_jobs.filter(kind=github_jobs.Kind.IMPORT).first()
    # With no job, it is `tfrepro import` that began it.
    fault, is_stopped = (job.fault, not job.due_at) if job else (repository.refusal, bool(repository.refusal))
    is_begun = issues.is_due or comments.is_due
    skipped = issues.skipped + comments.skipped
    held = Comment.objects.filter(issue__repository=repository, deleted=False).count()
    count, waiting_for = repository.issues.exclude(tab="").count(), fault if is_begun else ""
    return ImportProgress(is_begun and not is_stopped, count, held, skipped, comments.ended_at, waiting_for)
