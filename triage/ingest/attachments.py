"""The gists and files that a thread links: which are wanted, and how their text joins the thread."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from triage.debug_logs import logs
from triage.ingest import github_jobs
from triage.models import Attachment, Connection, Issue
from triage.reading.sections import without_hints
from triage.reading.thread import Post, Thread

MOST_IN_A_THREAD = 10
MOST_BY_AN_AUTHOR, MOST_IN_A_REPOSITORY = 20, 500  # in a day, not counting the backlog
OVER_BUDGET = "Too many files were linked today, so it waits for a maintainer to run the issue again."
_URL = re.compile(r"https?://[\w.:-]{1,100}/[\w./%+~-]{1,400}\w", re.ASCII)
_PICTURE = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|pdf|mp4|mov|docx|xlsx|pptx)$")


def links_in(post: Post) -> Iterator[tuple[str, str]]:
    """Each with its line."""
    lines = without_hints(post.body).split("\n") if not post.is_bot else []
    return ((url, line) for line in lines if not line.startswith(">") for url in _URL.findall(line))


def take_note(issue: Issue, thread: Thread) -> None:
    if not issue.repository or issue.is_pull_request or (issue.state != Issue.State.OPEN and not issue.run):
        return
    site, wanted = Connection.current().site, dict[str, str]()
    for post in thread.posts:
        for url, _ in links_in(post):
            if (site.gist_in(url) or site.is_attachment(url)) and not _PICTURE.search(url):
                wanted.setdefault(url, post.author)
    wanted = dict(list(wanted.items())[:MOST_IN_A_THREAD])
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


def joined(issue: Issue, thread: Thread) -> tuple[Thread, list[tuple[str, str]]]:
    """A configuration goes at the end of the post that links it, after the words that it was linked with.

    The logs are given beside the thread, each after who linked it.
    """
    fetched = {it.url: it for it in issue.attachments.exclude(configuration="", log="")}
    if not fetched:
        return thread, []
    posts, texts = [], list[tuple[str, str]]()
    for post in thread.posts:
        body = post.body
        for url, line in links_in(post):
            if not (found := fetched.pop(url, None)):
                continue
            if found.configuration:
                lead = _URL.sub("", line)[-300:].replace("```", "")
                body += f"\n\n### Terraform Configuration\n\n{lead}\n\n```hcl\n{found.configuration}\n```\n"
            texts += [(post.author, found.log)] if found.log else []
        posts.append(replace(post, body=body))
    return replace(thread, posts=tuple(posts)), texts
