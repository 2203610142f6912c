"""Asks GitHub about one issue, which is the only way to learn of a deletion or a transfer that was not delivered."""

from django.db import transaction

from triage.github import feeds
from triage.github.client import GitHub
from triage.github.errors import Refused
from triage.ingest import issue_sync
from triage.ingest.payloads import CommentData, IssueData, mask_texts, parsed
from triage.models import Issue


def home_of(issue: Issue) -> str:
    assert issue.repository
    return issue.repository.path


def path_of(issue: Issue) -> str:
    return f"{home_of(issue)}/issues/{issue.number}"


def comment_path(issue: Issue, comment_id: int) -> str:
    return f"{home_of(issue)}/issues/comments/{comment_id}"


def current(github: GitHub, issue: Issue) -> Issue | None:
    """Fetches and stores the issue as it now is. Gives None if it is no longer in its repository."""
    assert issue.repository
    try:
        document = github.get(path_of(issue)).record
    except Refused as refusal:
        if refusal.status not in (404, 410):
            raise
        _gone(github, issue, refusal)
        return None
    mask_texts(document)
    data = parsed(IssueData, document)
    home = data.repository_url.rpartition("/repos/")[2] or issue.repository.api_name
    if home.lower() != issue.repository.api_name.lower() or data.id != issue.github_id:
        # A rename is answered with a redirect too, and an old name can be given to another repository.
        asked_for = issue.repository.api_name
        feeds.describe(github, issue.repository)
        if asked_for != issue.repository.api_name:
            return current(github, issue)
    with transaction.atomic():
        if (home.lower(), data.number) == (issue.repository.api_name.lower(), issue.number):
            return issue_sync.store_issue(issue.repository, data, issue_sync.LISTED)
        issue_sync.left(issue, f"{home}#{data.number}")
    return None


def _gone(github: GitHub, issue: Issue, refusal: Refused) -> None:
    """Erases or closes our copy, once the repository's other issues are known to be readable.

    A lost permission, issues being switched off and a retired API give the same answers, and must erase nothing.
    """
    assert issue.repository
    if feeds.describe(github, issue.repository).has_issues is False:
        raise refusal
    github.get(f"{home_of(issue)}/issues?per_page=1")
    with transaction.atomic():
        if refusal.status == 410:
            issue_sync.erase(issue)
        else:
            issue_sync.left(issue, "a place that tfrepro may not see")


def comments_of(github: GitHub, issue: Issue) -> list[CommentData]:
    listed = list(github.all(f"{path_of(issue)}/comments"))
    for item in listed:
        mask_texts(item)
    return [parsed(CommentData, item) for item in listed]


def refresh(github: GitHub, issue: Issue) -> None:
    if found := current(github, issue):
        refresh_comments(github, found)


def lacks_comments(issue: Issue) -> bool:
    return (issue.listed_comments or 0) > issue.comments.filter(deleted=False).count()


def refresh_comments(github: GitHub, issue: Issue) -> None:
    held = list(issue.comments.filter(deleted=False))
    listed = comments_of(github, issue)
    # An erased comment stays erased, and a list can skip one, so each is asked for by itself first.
    missing = [it for it in held if it.github_id not in {data.id for data in listed}]
    deleted = [it for it in missing if _is_deleted(github, comment_path(issue, it.github_id or 0))]
    with transaction.atomic():
        if not (found := Issue.objects.select_for_update().exclude(tab="").filter(pk=issue.pk).first()):
            return
        for data in listed:
            issue_sync.store_comment(found, data, issue_sync.LISTED)
        for comment in deleted:
            issue_sync.erase_comment(comment)
        Issue.objects.filter(pk=issue.pk).update(listed_comments=None)


def _is_deleted(github: GitHub, path: str) -> bool:
    try:
        github.get(path)
    except Refused as refusal:
        if refusal.status == 404:
            return True
        raise
    return False
