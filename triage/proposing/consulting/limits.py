"""What may be sent to the model, and how often."""

from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from reproductions.models import Run
from triage.models import Issue, ModelCall, Repository
from triage.proposing.asking.dialogue import MOST_TURNS
from triage.proposing.asking.settings import Model
from triage.security.budgets import WINDOW

MOST_UNASKED = 2 * MOST_TURNS  # calls in an issue's life, whoever edits it


def consenting() -> QuerySet[Repository]:
    """The repositories whose issues may be sent. One that GitHub refuses to show may have become private."""
    return Repository.objects.filter(Q(model_consent=True) | Q(is_known_public=True, is_private=False, refusal=""))


def lacks_consent(issue: Issue) -> bool:
    return bool(issue.repository_id) and not consenting().filter(pk=issue.repository_id or 0).exists()


def has_had_its_calls(issue: Issue) -> bool:
    calls = ModelCall.objects.filter(consultation__issue=issue, consultation__is_asked_for=False)
    return calls.count() >= MOST_UNASKED


def calls_of_the_day() -> QuerySet[ModelCall]:
    return ModelCall.objects.filter(made_at__gt=timezone.now() - WINDOW)


@dataclass(frozen=True)
class Hold:
    on: Q  # of consultations
    why: str


def holds(model: Model) -> list[Hold]:
    """What waits for a budget now. Neither the backlog nor one person can leave new reports without any."""
    calls, budget, unasked = calls_of_the_day(), model.calls_a_day, Q(is_asked_for=False)
    if (used := calls.count()) >= budget:
        return [Hold(Q(pk__isnull=False), f"The budget of {budget} calls a day is used up.")]
    found, backlog = [], unasked & Q(run__priority__gte=Run.Priority.BACKLOG)
    if 2 * used >= budget:
        found.append(Hold(backlog, "The rest of the day's budget is kept for new reports."))
    share = max(budget // 4, MOST_UNASKED)
    by_person = calls.exclude(charged_to="").order_by().values("charged_to").annotate(count=Count("pk"))
    for name in by_person.filter(count__gte=share).values_list("charged_to", flat=True):
        found.append(Hold(unasked & Q(run__charged_to=name), f"Posts by {name} have used their {share} calls a day."))
    return found
