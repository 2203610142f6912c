"""The gists and files that a thread links: which are to be fetched, within the budgets."""

from datetime import timedelta

from django.utils import timezone

from triage import github_jobs
from triage.debug_logs import logs
from triage.models import Attachment, Connection, Issue
from triage.reading import linked
from triage.reading.thread import Thread

MOST_BY_AN_AUTHOR, MOST_IN_A_REPOSITORY = 20, 500  # in a day, not counting the backlog
OVER_BUDGET = "Too many files were linked today, so it waits for a maintainer to run the issue again."


def match_links(issue: Issue, thread: Thread) -> None:
    """Drops the files that are no longer linked, and asks the GitHub worker to fetch the new ones."""
    if not issue.repository or issue.is_pull_request or (issue.state != Issue.State.OPEN and not issue.run):
        return
    wanted = linked.wanted_in(thread, Connection.current().site)
    gone = issue.attachments.exclude(url__in=[*wanted, ""])
    logs.remove(issue.logs.filter(attachment__in=gone))
    gone.update(url="", is_due=False, fault="", configuration="", log="", log_fault="")
    known = set(issue.attachments.values_list("url", flat=True))
    for url, author in wanted.items():
        if url not in known:
            fault = "" if issue.can_wait else _over_budget(issue, author)
            counted = "" if issue.can_wait else author
            issue.attachments.create(url=url, author=counted, is_due=not fault, fault=fault)
    if issue.attachments.filter(is_due=True).exists():
        github_jobs.ask(github_jobs.Kind.LINKS, issue)


def _over_budget(issue: Issue, author: str) -> str:
    today = Attachment.objects.filter(created_at__gt=timezone.now() - timedelta(days=1)).exclude(author="")
    here = today.filter(issue__repository=issue.repository)
    is_over = here.filter(author=author).count() >= MOST_BY_AN_AUTHOR or here.count() >= MOST_IN_A_REPOSITORY
    return OVER_BUDGET * is_over
