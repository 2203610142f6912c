"""Bisecting and minimizing for a scoped token: only a hit, within its budget, and ahead of nothing."""

from django.core.exceptions import PermissionDenied
from django.db import transaction

from reproductions.engine.model.errors import BadInput
from reproductions.models import Run
from triage.checks import follow_ups
from triage.models import Credential, Issue
from triage.security import token_budgets


@transaction.atomic
def start(issue: Issue, kind: str, version: str | None, token: Credential) -> Run:
    """Queues a bisection or a minimization, unless one is already queued or running."""
    if kind not in (Run.Kind.BISECT, Run.Kind.MINIMIZE):
        raise PermissionDenied("This token can bisect and minimize, but not try another release or use the source.")
    if version:
        raise BadInput("A search takes no version.")
    base = Issue.objects.select_for_update().get(pk=issue.pk).run
    if not (base and base.outcome and base.outcome.verdict.is_a_hit):
        raise BadInput("Only what is reproduced or likely can be bisected or minimized. Propose a scenario first.")
    if active := base.follow_ups.filter(kind=kind, state__in=Run.ACTIVE).first():
        return active
    token_budgets.require_some(token)
    run = follow_ups.request(issue, base, kind, None)
    assert run.options
    run.options["minutes"] = min(run.options["minutes"], token_budgets.left(token) / token_budgets.MINUTE)
    run.save(update_fields=["options"])
    token_budgets.charge(token, run)
    issue.activities.create(author=token.user, text=f"started {run.purpose}")
    return run
