"""Makes the next call that is due. The proposal is run by a worker, and its result makes the next one due."""

import logging
from contextlib import closing
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from structlog.contextvars import bound_contextvars

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput, Fault
from reproductions.engine.model.host_paths import without_host_paths
from reproductions.engine.model.runner import Runner
from reproductions.engine.model.toolchain import Cli
from reproductions.models import Run
from reproductions.outages import is_outage
from triage.models import Consultation, ModelCall
from triage.proposing import proposals
from triage.proposing.asking import dialogue, prompts
from triage.proposing.asking.dialogue import Turn
from triage.proposing.asking.settings import Endpoint, Model
from triage.proposing.consulting import consultations, limits

logger = logging.getLogger(__name__)
AFTER_A_FAULT = timedelta(minutes=10)
MOST_TOKENS = 10**8  # a server can claim any number


def do_next(endpoint: Endpoint, runner: Runner, cli: Cli | None = None) -> bool:
    """Makes the next call, and gives whether one was due. The runner is only asked for schemas."""
    consultations.open_new()
    if not (consultation := _due(endpoint.model).select_related("issue__run").first()):
        return False
    row = Consultation.objects.filter(pk=consultation.pk)
    # It is put off before it is tried, so it can be cut short.
    if row.filter(due_at=consultation.due_at).update(due_at=timezone.now() + AFTER_A_FAULT):
        with bound_contextvars(issue=consultation.issue_id), closing(runner):
            try:
                note = _go_on(consultation, endpoint, runner, cli)
            except (Fault, OSError) as error:
                note = prompts.NO_SCHEMA.format(without_host_paths(str(error)))
            except Exception as error:
                if is_outage(error):
                    raise
                logger.exception("Asking the model failed")
                note = "Asking the model ended in an internal error, which is in the service's log."
        if note is not None:
            row.update(due_at=None, note=note)
    return True


def _due(model: Model) -> QuerySet[Consultation]:
    due = consultations.under_way().filter(due_at__lte=timezone.now(), issue__needs_reading=False)
    for hold in limits.holds(model):
        due = due.exclude(hold.on)
    # While the model is down, the backlog would use up its calls for nothing.
    if (last := ModelCall.objects.last()) and not last.is_answered and timezone.now() < last.made_at + AFTER_A_FAULT:
        due = due.exclude(is_asked_for=False, run__priority__gte=Run.Priority.BACKLOG)
    return due.exclude(calls__proposal__run__state__in=Run.ACTIVE).order_by("-is_asked_for", "run__priority", "pk")


def _go_on(consultation: Consultation, endpoint: Endpoint, runner: Runner, cli: Cli | None) -> str | None:
    """Takes one turn. Gives None to go on, or else why it ended, which is empty if its calls make that plain."""
    issue, turns = consultation.issue, consultations.turns_of(consultation)
    if dialogue.is_over(turns) or consultation.calls.filter(proposal__run__state=Run.State.CANCELLED).exists():
        return ""
    if refusal := consultations.why_not(issue):
        return refusal
    if not consultation.is_asked_for and limits.has_had_its_calls(issue):
        return f"This issue has had its {limits.MOST_UNASKED} calls. Only a maintainer can ask the model again."
    assert issue.run and issue.run.outcome
    claim = stored.load(Claim, issue.run.claim)
    opening = prompts.opening(issue.thread(), claim, issue.run.outcome, runner, cli or claim.cli)
    if _is_as_it_was(consultation):  # a schema can take minutes to fetch
        call = consultation.calls.create(charged_to="" if consultation.is_asked_for else issue.run.charged_to)
        turns.append(turn := dialogue.next_turn(endpoint, opening, turns, runner.progress))
        logger.info("Model called", extra={"tokens": turn.tokens, "fault": turn.fault})
        _keep(consultation, call, turn, endpoint.model)
    if all(it.is_answered for it in turns[-1:]):
        Consultation.objects.filter(pk=consultation.pk).exclude(due_at=None).update(due_at=timezone.now())
    return "" if dialogue.is_over(turns) else None


def _is_as_it_was(consultation: Consultation) -> bool:
    """Whether the issue is unchanged. If not, consent may have been withdrawn, or a value erased."""
    return consultations.under_way().filter(pk=consultation.pk, issue__revision=consultation.issue.revision).exists()


@transaction.atomic
def _keep(consultation: Consultation, call: ModelCall, turn: Turn, model: Model) -> None:
    proposal, fault = None, turn.fault
    if turn.scenario and not _is_as_it_was(consultation):
        fault = "The issue changed while the model was answering, so its proposal was not run."
    elif turn.scenario:
        is_backlog = not consultation.is_asked_for and consultation.run.priority >= Run.Priority.BACKLOG
        priority = Run.Priority.BACKLOG if is_backlog else Run.Priority.FOLLOW_UP
        try:
            proposal = proposals.submit(consultation.issue, turn.scenario, model.name or "of the server", priority)
        except BadInput as error:
            fault = str(error)
    found = {"is_answered": turn.is_answered, "tokens": min(max(turn.tokens, 0), MOST_TOKENS), "fault": fault}
    ModelCall.objects.filter(pk=call.pk).update(proposal=proposal, **found)
