"""What the model tried for an issue, or why it did not, as the page and the API tell it."""

from dataclasses import dataclass

from django.utils import timezone

from reproductions.models import Run
from triage.models import Consultation, Issue
from triage.proposing.asking.settings import Model, chosen_model
from triage.proposing.consulting import consultations, limits


@dataclass(frozen=True)
class Account:
    model: str | None  # the one that is set now
    calls: list[str]  # what came of each, in the last consultation that made any
    note: str = ""
    is_at_work: bool = False
    can_be_asked: bool = False


def account_of(issue: Issue) -> Account:
    last = issue.consultations.exclude(calls=None).last()
    calls = [it.summary for it in consultations.turns_of(last)] if last else []
    if not (model := chosen_model()):
        return Account(None, calls)
    if not consultations.is_unsettled(issue):
        return Account(str(model), calls)
    if refusal := consultations.why_not(issue):
        return Account(str(model), calls, refusal)
    current = consultations.under_way().filter(issue=issue).last()
    is_running = bool(last and last.calls.filter(proposal__run__state__in=Run.ACTIVE).exists())
    if current and not is_running and (wait := _wait(current, model)):
        return Account(str(model), calls, wait, can_be_asked=not current.is_asked_for)
    if current or is_running or consultations.unconsulted().filter(pk=issue.pk).exists():
        return Account(str(model), calls, "The model is looking for a scenario.", is_at_work=True)
    if ended := issue.consultations.filter(run=issue.run, due_at=None).last():
        note = ended.note or "The model did not settle it, so the verdict stands."
    elif issue.repository_id:
        note = "Once an issue is decided, snoozed or closed, the model is asked only if a maintainer says so."
    else:
        note = "A pasted report is sent to the model only if a maintainer says so."
    return Account(str(model), calls, note, can_be_asked=True)


def _wait(consultation: Consultation, model: Model) -> str:
    call = consultation.calls.last()
    if call and not (call.is_answered or call.fault):
        return ""
    if call and not call.is_answered and consultation.due_at and consultation.due_at > timezone.now():
        return f"The verdict stands. The model is asked again at {consultation.due_at:%H:%M} UTC."
    held = (it for it in limits.holds(model) if Consultation.objects.filter(it.on, pk=consultation.pk).exists())
    return next((f"{it.why} The model is asked when there is room again." for it in held), "")
