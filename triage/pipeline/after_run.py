"""What follows when a run ends. It is done by the worker that ran it, in the transaction that stores the result."""

from reproductions.models import Run
from triage.checks import commits, rechecks
from triage.closing import asking, closables
from triage.issues import queueing, verdicts
from triage.models import Closable, FixCheck, Issue
from triage.pipeline import run_findings
from triage.proposing import standing
from triage.security import budgets, token_budgets


def act_on(run: Run) -> None:
    """Settles its issues' verdicts, queues the runs that follow from it, and queues their assessment."""
    for issue in run.issues.select_related("repository"):
        is_its_own, has_finished = issue.run_id == run.pk, run.state == Run.State.FINISHED
        if is_its_own and not has_finished:
            verdicts.keep_the_last(issue, run)
        if is_its_own or run.kind == Run.Kind.PROPOSAL:
            standing.reconsider(issue, has_a_new_verdict=is_its_own and has_finished)
        run_findings.index_and_queue(issue)
        commits.queue_suspects(issue, run)
        if run.charged_to and issue.repository:
            budgets.enforce(issue.repository, run.charged_to)
    token_budgets.enforce(run)
    rechecks.settle(run)
    if run.kind == Run.Kind.SCHEMAS:
        asking.enforce_the_schema_budget()
        closables.queue(Closable.objects.filter(schema_run=run))
    pulls = FixCheck.objects.filter(build=run.build_id or 0).values_list("pull_request", flat=True)
    queueing.for_assessment(Issue.objects.filter(pk__in=[*run.issues.values_list("pk", flat=True), *pulls]))
