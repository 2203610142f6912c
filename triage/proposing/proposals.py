"""Taking a proposal in. It is run beside the issue's verdict, and `standing` says whether it replaces that."""

from datetime import datetime

from django.db import transaction
from django.db.models import Prefetch, QuerySet

from reproductions import runs
from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.options import Options
from reproductions.engine.model.result import HITS
from reproductions.engine.model.scenario import Scenario
from reproductions.models import Run
from triage.models import Credential, Issue, Proposal
from triage.security import token_budgets
from triage.security.masking import masked_document


@transaction.atomic
def submit(issue: Issue, scenario: Scenario, by: Credential | str, priority: int = Run.Priority.FOLLOW_UP) -> Proposal:
    """Queues a scenario that `proposal_of` has checked, for a token or for the model of that name.

    Raises BadInput if there is no claim to try it on, and TooOften beyond a token's budget.
    """
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if issue.is_pull_request:
        raise BadInput("A pull request is not run. Propose it for the issue that it closes.")
    if not (current := issue.latest_run):
        raise BadInput("It has no run yet. Wait until it has been read, or have a maintainer run it.")
    if isinstance(by, Credential):
        token_budgets.require_some(by)
    options = stored.load(Options, masked_document(stored.dump(Options(proposal=scenario))))
    fields = {"kind": Run.Kind.PROPOSAL, "priority": priority, "recording_id": current.recording_id}
    issue.runs.add(run := runs.request(stored.load(Claim, current.claim), options, **fields))
    if isinstance(by, Credential):
        token_budgets.charge(by, run)
        proposal = issue.proposals.create(run=run, author=by.user, token=by)
    else:
        proposal = issue.proposals.create(run=run, model=by[:200])
    proposal.runs.add(run)
    return proposal


def of(issue: Issue) -> QuerySet[Proposal]:
    """Its proposals, newest first."""
    all_runs = Prefetch("runs", Run.objects.defer("claim"))
    return issue.proposals.select_related("run", "author", "token").prefetch_related(all_runs)


def misses_before(moment: datetime) -> QuerySet[Run]:
    """The runs of proposals that never hit. Each takes its proposal with it."""
    old = Proposal.objects.filter(made_at__lt=moment).exclude(run__verdict__in=HITS)
    return Run.objects.filter(pk__in=old.exclude(run__state__in=Run.ACTIVE).values("run"))
