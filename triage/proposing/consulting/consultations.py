"""Which issues the model is asked about."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q, QuerySet

from reproductions.engine.model import stored
from reproductions.engine.model.claim import Claim
from reproductions.engine.model.errors import BadInput
from triage.models import Consultation, Issue, ModelCall
from triage.proposing.asking import dialogue
from triage.proposing.asking.dialogue import Turn
from triage.proposing.asking.settings import chosen_model
from triage.proposing.consulting import limits

AT_ONCE = 200
UNDECIDED = (Issue.Tab.DECIDE, Issue.Tab.WAITING)


def unconsulted() -> QuerySet[Issue]:
    """The unsettled issues that the model has not been asked about.

    They are looked for, and not announced, since a worker on another machine need not know of the model.
    """
    unsettled = Issue.objects.filter(tab__in=UNDECIDED, needs_reading=False, run__verdict__in=dialogue.UNSETTLED)
    # An upload is not public, so a maintainer must ask.
    return unsettled.filter(repository__in=limits.consenting(), had_an_upload=False, run__consultations=None)


def open_new() -> None:
    found = unconsulted().order_by("run__priority", "-priority", "-pk").values_list("pk", "run")[:AT_ONCE]
    Consultation.objects.bulk_create(Consultation(issue_id=issue, run_id=run) for issue, run in found)


def under_way() -> QuerySet[Consultation]:
    is_wanted = Q(is_asked_for=True) | Q(issue__tab__in=UNDECIDED)
    may_be_sent = Q(issue__repository__in=limits.consenting()) | Q(issue__repository=None, is_asked_for=True)
    current = Consultation.objects.filter(is_wanted, may_be_sent, due_at__isnull=False, run=F("issue__run"))
    return current.exclude(issue__state=Issue.State.DELETED)


def is_unsettled(issue: Issue) -> bool:
    return bool(issue.run and issue.run.outcome and dialogue.is_unsettled(issue.run.outcome))


def why_not(issue: Issue) -> str:
    """What keeps the model from an issue, even if a maintainer asks."""
    if not (issue.run and is_unsettled(issue)):
        return "The model is asked only about a report whose run left it unsettled."
    if not dialogue.can_be_helped(stored.load(Claim, issue.run.claim)):
        return "The model is not asked, since no scenario could settle this report."
    if (edit := issue.edits.first()) and edit.options:
        return "The model is not asked while a maintainer's own steps are in force."
    if limits.lacks_consent(issue):
        return (
            f"The model is sent nothing from {issue.repository}, which is private or not known to be public. "
            "An administrator can allow it in the repository's settings."
        )
    return ""


@transaction.atomic
def ask(issue: Issue, author: User) -> None:
    """Opens a consultation for a maintainer. For a pasted report, this is the consent."""
    issue = Issue.objects.select_for_update().get(pk=issue.pk)
    if refusal := why_not(issue) if chosen_model() else "No model is set. Give TFREPRO_MODEL to `tfrepro serve`.":
        raise BadInput(refusal)
    assert issue.run
    ongoing = issue.consultations.filter(run=issue.run, due_at__isnull=False)
    if not ongoing.filter(is_asked_for=True).exists():
        ongoing.update(due_at=None)
        issue.consultations.create(run=issue.run, is_asked_for=True)
        issue.activities.create(author=author, text="asked the model")


def turns_of(consultation: Consultation) -> list[Turn]:
    return [_turn(it) for it in consultation.calls.select_related("proposal__run")]


def _turn(call: ModelCall) -> Turn:
    if not (proposal := call.proposal):
        unknown = "Its proposal is no longer kept." if call.is_answered else "No answer has come."
        return Turn(fault=call.fault or unknown, is_answered=call.is_answered)
    run = proposal.run
    fault = "Its proposal is being run." if run.is_active else f"Its proposal's run {run.ending}. {run.fault}".strip()
    return Turn(proposal.scenario, run.outcome, "" if run.outcome else fault)
