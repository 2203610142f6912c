"""Which run gives an issue its verdict."""

import logging

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from reproductions import runs
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.searched import LONGER
from reproductions.models import Run
from triage.issues import release_dates
from triage.models import Issue, Proposal
from triage.security import budgets

logger = logging.getLogger(__name__)


def claim_of(issue: Issue) -> Claim:
    assert issue.latest_run
    return stored.load(Claim, issue.latest_run.claim)


def start(issue: Issue, claim: Claim, recording: str | None, options: Options | None, is_asked_for: bool = True) -> Run:
    """Queues a run in place of the one under way. `reproductions.tasks` does it, and then `pipeline.after_run`."""
    options = options or _effort_of(issue.latest_run)
    runs.cancel(issue.runs.filter(kind=Run.Kind.VERDICT))
    priority = Run.Priority.BACKLOG if issue.can_wait and not is_asked_for else Run.Priority.NEW
    claim = release_dates.dated(claim, issue)
    run = runs.request(claim, options, recording_id=recording, priority=priority, is_fresh=issue.needs_run)
    issue.run, issue.stopped_run, issue.needs_run = run, None, False
    issue.save(update_fields=["run", "stopped_run", "needs_run"])
    issue.runs.add(run)
    cause = issue.deliveries.order_by("pk").values_list("guid", flat=True).last()
    logger.info("Run queued", extra={"run": run.pk, "issue": issue.pk, "delivery": cause})
    if issue.changed_by and not is_asked_for:
        charge(issue, Run.objects.filter(pk=run.pk))
    return run


def repeat(issue: Issue, proposal: Proposal) -> None:
    """Starts the proposal's run again as it is stored, so whoever proposed it is not asked again."""
    run = issue.latest_run
    assert run
    options = Options(proposal=proposal.scenario)
    proposal.runs.add(start(issue, stored.load(Claim, run.claim), run.recording_id, options))


def _effort_of(run: Run | None) -> Options | None:
    """Options for a longer search if that run had one, since a shorter one would lose what it found."""
    is_longer = run and run.options and stored.load(Options, run.options).effort == LONGER
    return Options(effort=LONGER) if is_longer else None


@transaction.atomic
def search_longer(issue: Issue, author: User) -> None:
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if not ((run := issue.latest_run) and issue.can_search_longer):
        raise BadInput("Only a search that stopped at its budget can go on for longer.")
    start(issue, stored.load(Claim, run.claim), run.recording_id, Options(effort=LONGER))
    issue.activities.create(author=author, text="asked for a longer search")


def charge(issue: Issue, queued: QuerySet[Run]) -> None:
    if issue.repository and queued.update(priority=Run.Priority.NEW, charged_to=issue.changed_by):
        budgets.enforce(issue.repository, issue.changed_by)


def last_finished(issue: Issue, before: Run) -> Run | None:
    return issue.runs.filter(kind=Run.Kind.VERDICT, state=Run.State.FINISHED, pk__lt=before.pk).order_by("pk").last()


def keep_the_last(issue: Issue, stopped: Run) -> None:
    """Puts the last finished run back, since one that failed or was cancelled replaces nothing."""
    if not (standing := last_finished(issue, stopped)):
        return
    issue.run, issue.stopped_run = standing, stopped
    issue.save(update_fields=["run", "stopped_run"])
    if standing.options == stopped.options and not issue.verdict_is_outdated:
        stopped.follow_ups.update(follows=standing)
