"""From the releases that bisecting found to commits: suspects, which take no build, and bisecting by building."""

from typing import Any

from django.contrib.auth.models import User
from django.db import transaction

from reproductions import runs
from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.checks import follow_ups
from triage.models import Issue

Kind = Run.Kind
KINDS = (Kind.SUSPECTS, Kind.COMMITS)
MINUTES = 60  # after which no further commit is built


def why_no_source(issue: Issue) -> str:
    if not (repository := issue.repository):
        return "A pasted report has no repository from which to fetch the source."
    provider = issue.run and issue.run.outcome and issue.run.outcome.provider
    if provider and repository.provider and provider != repository.provider:
        return f"It is about {provider}, and {repository} has the source of {repository.provider}."
    return repository.why_no_source


def may_be_bisected(issue: Issue) -> bool:
    return bool(issue.repository and issue.repository.bisects_commits) and not why_no_source(issue)


def queue_suspects(issue: Issue, ended: Run) -> None:
    """The backlog is bisected unasked, and gets its suspects only on request."""
    is_news = ended.state == Run.State.FINISHED and ended.priority < Run.Priority.BACKLOG
    if not (is_news and ended.span and ended.span.first_bad and ended.follows_id == issue.run_id) or why_no_source(
        issue
    ):
        return
    _want_suspects(issue, ended, charged_to=ended.charged_to)


@transaction.atomic
def start(issue: Issue, kind: str, author: User | None = None) -> Run:
    """For a maintainer. The releases are bisected first, unless they have been. One under way is not started again."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if not issue.run:
        raise BadInput("It has no run yet. Run it first.")
    if why := why_no_source(issue):
        raise BadInput(f"{why} Run `tfrepro suspects` on a clone of your own.")
    if kind == Kind.COMMITS and not may_be_bisected(issue):
        raise BadInput("Bisecting commits is off. An administrator can switch it on, on the repository's page.")
    if not (run := issue.run.follow_ups.filter(kind=kind, state__in=Run.ACTIVE).first()):
        bisections = issue.run.follow_ups.filter(kind=Kind.BISECT, state__in=[*Run.ACTIVE, Run.State.FINISHED])
        bisection = bisections.last() or follow_ups.start(issue, Kind.BISECT, None, author)
        if kind == Kind.COMMITS:
            _want_suspects(issue, bisection)  # first, since they take seconds
        run = _request(issue, kind, bisection)
        if author:
            issue.activities.create(author=author, text=f"started {run.purpose}")
    runs.hurry(Run.objects.filter(pk__in=[run.after_id, run.pk]))
    return run


def _want_suspects(issue: Issue, bisection: Run, **fields: Any) -> None:
    if not bisection.next_runs.filter(kind=Kind.SUSPECTS).exists():
        _request(issue, Kind.SUSPECTS, bisection, **fields)


def _request(issue: Issue, kind: str, bisection: Run, **fields: Any) -> Run:
    assert issue.run and issue.repository
    fields |= {"after": bisection, "source": issue.repository.source}
    return follow_ups.request(issue, issue.run, kind, None, minutes=MINUTES, **fields)
