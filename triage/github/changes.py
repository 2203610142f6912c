"""The requests that change an issue's comments and labels, for `reply_job` and `write_job` alike."""

from datetime import datetime, timedelta
from urllib.parse import quote

from django.conf import settings
from django.utils import timezone

from triage.github.client import GitHub
from triage.github.errors import Wait, unless_refused_with
from triage.github.threads import comment_path, path_of
from triage.ingest.payloads import CommentData, parsed
from triage.models import Issue

ERASED = "took erased text out of its comment on GitHub, whose edit history still has it"  # for the timeline


def post_comment(github: GitHub, issue: Issue, body: str) -> CommentData:
    return parsed(CommentData, github.write("POST", f"{path_of(issue)}/comments", {"body": body}).data)


def wait_for_the_post(tried_at: datetime | None) -> None:
    """Raises Wait while a post that got no answer can still land. GitHub has no idempotency key."""
    if tried_at and (until := tried_at + timedelta(seconds=settings.LEASE_SECONDS)) > timezone.now():
        raise Wait("It is not yet known whether the last try to post the comment went through.", until)


def edit_comment(github: GitHub, issue: Issue, comment_id: int, body: str) -> CommentData:
    return parsed(CommentData, github.write("PATCH", comment_path(issue, comment_id), {"body": body}).data)


def delete_comment(github: GitHub, issue: Issue, comment_id: int) -> None:
    with unless_refused_with(404):
        github.write("DELETE", comment_path(issue, comment_id))


def add_label(github: GitHub, issue: Issue, name: str) -> None:
    github.write("POST", f"{path_of(issue)}/labels", {"labels": [name]})


def remove_label(github: GitHub, issue: Issue, name: str) -> None:
    with unless_refused_with(404):
        github.write("DELETE", f"{path_of(issue)}/labels/{quote(name, safe='')}")
