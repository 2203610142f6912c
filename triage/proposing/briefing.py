"""The brief on a stored issue."""

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.checks import follow_ups
from triage.issues import verdicts
from triage.models import Issue
from triage.proposing import proposals
from triage.proposing.brief import LONGEST, account, brief

MOST_MISSES, LONGEST_MISS = 3, 1500


def for_issue(issue: Issue, most: int = LONGEST) -> str:
    """The brief, which has only masked text and nothing that a viewer could not read."""
    if not (issue.run and issue.latest_run):
        raise BadInput("It has no run yet. Wait until it has been read, or have a maintainer run it.")
    result = None if issue.verdict_is_outdated else issue.run.outcome
    later = [it for it in reversed(follow_ups.ended(issue)) if it.state == Run.State.FINISHED] if result else []
    span = next((it.span for it in later if it.span), None)
    minimal = next((it.minimal for it in later if it.minimal), None)
    parts = [brief(issue.thread(), verdicts.claim_of(issue), result, span, minimal, most)]
    if not (result and result.verdict.is_a_hit) and (misses := _misses(issue)):
        parts += ["## The last proposals that missed", *misses]
    number = f", which is {issue}" if issue.repository else ""
    return "\n\n".join([*parts, f"In this install's API it is report {issue.pk}{number}.\n"])


def _misses(issue: Issue) -> list[str]:
    ended = proposals.of(issue).filter(run__state=Run.State.FINISHED)[:MOST_MISSES]
    return [account(it, LONGEST_MISS) for it in (it.latest.outcome for it in ended) if it and not it.verdict.is_a_hit]
