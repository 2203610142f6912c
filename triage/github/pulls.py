"""Asks GitHub for what no list of issues gives of a pull request: its latest commit and its base branch."""

from triage.closing import closables
from triage.github import threads
from triage.github.client import GitHub
from triage.github.errors import unless_refused_with
from triage.ingest.payloads import PullData, parsed
from triage.models import Issue


def fetch(github: GitHub, pull: Issue) -> PullData:
    return parsed(PullData, github.get(f"{threads.home_of(pull)}/pulls/{pull.number}").record)


def store_the_branch(github: GitHub, pull: Issue) -> None:
    """Stores whether it was merged into the default branch, and queues the issues that it may close."""
    with unless_refused_with(404):
        base = fetch(github, pull).base
        Issue.objects.filter(pk=pull.pk).update(is_on_default_branch=base.ref == base.repo.default_branch)
        closables.queue_those_resting_on(pull)
