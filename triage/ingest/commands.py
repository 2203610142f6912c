"""The /tfrepro commands in comments. The GitHub worker checks who gave one before it is obeyed."""

import re
from datetime import timedelta

from django.utils import timezone

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage import github_jobs
from triage.checks import commits, fix_checks, follow_ups
from triage.deciding import decisions
from triage.ingest.payloads import GHOST, CommentData
from triage.issues import queueing
from triage.models import Command, Comment, Issue
from triage.reading.thread import commands_in

MOST_IN_A_COMMENT = 4
# Each costs a request to GitHub, whoever gives it. Those that were allowed do not count.
MOST_REFUSED_IN_A_DAY, MOST_REFUSED_IN_ALL = 10, 200
DAY = timedelta(days=1)
USAGE = "The commands are run, run VERSION, bisect, minimize, check COMMIT and duplicate #N."


def can_be_taken_late(comment: CommentData) -> bool:
    """Whether a comment that a poll found may give a command: it is unedited, and under a day old."""
    return bool(comment.created_at and comment.updated_at == comment.created_at > timezone.now() - DAY)


def store(comment: Comment, body: str) -> None:
    """Stores the commands in a comment, and asks the GitHub worker to check who gave them."""
    texts = commands_in(body)[:MOST_IN_A_COMMENT]
    if not texts or comment.author == GHOST or _is_over_budget(comment):
        return
    for text in texts:
        Command.objects.get_or_create(comment=comment, text=text[:100])
    github_jobs.ask(github_jobs.Kind.COMMANDS, comment.issue)


def _is_over_budget(comment: Comment) -> bool:
    here = Command.objects.filter(comment__issue__repository=comment.issue.repository_id)
    is_known = here.filter(comment__author=comment.author, outcome=Command.Outcome.DONE).exists()
    counted = [Command.Outcome.REFUSED] if is_known else [Command.Outcome.REFUSED, ""]
    refused = here.filter(outcome__in=counted, created_at__gt=timezone.now() - DAY)
    is_theirs_spent = refused.filter(comment__author=comment.author).count() >= MOST_REFUSED_IN_A_DAY
    return is_theirs_spent or (not is_known and refused.count() >= MOST_REFUSED_IN_ALL)


def is_stale(command: Command) -> bool:
    return command.created_at < timezone.now() - DAY


def needs_a_run(text: str) -> bool:
    return bool(re.fullmatch(r"(?i)run \S+|bisect|minimi[sz]e|check \S+", text))


def obey(issue: Issue, text: str) -> None:
    """Carries out a command. Raises BadInput for one that cannot be done."""
    match text.lower().split():
        case ["run"]:
            queueing.run_again(Issue.objects.filter(pk=issue.pk))
        case ["run", version]:
            follow_ups.start(issue, Run.Kind.RELEASE, version)
        case ["bisect"]:
            follow_ups.start(issue, Run.Kind.BISECT)
            if commits.may_be_bisected(issue):
                commits.start(issue, Run.Kind.COMMITS)
        case ["check"]:
            # Nothing else says which commit its author saw.
            raise BadInput(f"Give the full hash of the commit to build, as in /tfrepro check {issue.head or 'HASH'}.")
        case ["check", commit]:
            fix_checks.build_and_start(None, issue, commit)
        case ["minimize" | "minimise"]:
            follow_ups.start(issue, Run.Kind.MINIMIZE)
        case ["duplicate", *words] if found := re.fullmatch(r"(?:of )?#?([0-9]{1,9})", " ".join(words)):
            if not (
                original := Issue.objects.filter(repository=issue.repository, number=found[1]).exclude(tab="").first()
            ):
                raise BadInput(f"tfrepro has no issue #{found[1]}. Import the backlog if it is an older one.")
            decisions.decide([issue], decisions.duplicate_of(original, [issue]), None, is_a_command=True)
        case _:
            raise BadInput(USAGE)
    Issue.objects.filter(pk=issue.pk).update(stirred_at=timezone.now())
