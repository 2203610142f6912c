"""What maintainers decide about issues. It is apart from run and verdict, and can be undone."""

import uuid
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.text import Truncator

from reproductions import queues
from reproductions.engine.model import stored
from reproductions.engine.model.errors import BadInput
from triage.mirroring import outgoing, writes
from triage.models import Activity, Issue

_UNDECIDED: dict[str, Any] = {"decision": "", "duplicate_of_id": None, "snoozed_until": None}


@dataclass(frozen=True)
class Choice:
    text: str  # for the timeline, after the author's name
    fields: dict[str, Any]

    @property
    def moves_on(self) -> bool:
        """Whether the issue is dealt with for now."""
        return any(self.fields.get(name) for name in _UNDECIDED)

    def holds_for(self, issue: Issue) -> bool:
        return all(getattr(issue, name) == value for name, value in self.fields.items())


ACCEPT = Choice("accepted it", _UNDECIDED | {"decision": Issue.Decision.ACCEPTED})
DECLINE = Choice("declined it", _UNDECIDED | {"decision": Issue.Decision.DECLINED})
ASK = Choice("marked it as waiting on the reporter", _UNDECIDED | {"decision": Issue.Decision.ASKED})
REOPEN = Choice("put it back to be decided", _UNDECIDED)
REPLIED = Choice("put it back to be decided, because the reporter replied", _UNDECIDED)
RELEASE = Choice("put it back to be decided, because its original was deleted", _UNDECIDED)


def duplicate_of(original: Issue, issues: Collection[Issue]) -> Choice:
    """The choice of that original. Its text names no other repository, which a viewer may not know of."""
    is_beside = original.number and all(it.repository_id == original.repository_id for it in issues)
    fields = {"decision": Issue.Decision.DUPLICATE, "duplicate_of_id": original.pk}
    return Choice("marked it as a duplicate" + (f" of #{original.number}" if is_beside else ""), _UNDECIDED | fields)


def snooze(days: int) -> Choice:
    until = (timezone.now() + timedelta(days)).replace(microsecond=0)
    return Choice(f"snoozed it until {until.day} {until:%B}", {"snoozed_until": until})


def assign(user: User | None) -> Choice:
    return Choice(f"assigned it to {user}" if user else "unassigned it", {"assignee_id": user and user.pk})


def named(issues: Sequence[Issue]) -> str:
    return f"“{Truncator(issues[0].title).chars(70) or issues[0]}”" if len(issues) == 1 else f"{len(issues)} issues"


def about(text: str, issues: Sequence[Issue]) -> str:
    """A timeline's words, for a place where "it" would not be understood."""
    return text.replace(" it", f" {named(issues)}", 1) if " it" in text else f"{text} of {named(issues)}"


def last_change(issue: Issue) -> Activity | None:
    return issue.activities.filter(~Q(batch=None) | Q(text__startswith="undid “")).last()


@transaction.atomic
def decide(
    issues: Iterable[Issue], choice: Choice, author: User | None, is_a_command: bool = False
) -> uuid.UUID | None:
    """Makes a decision, and gives the batch that undoes it, or None. With no author or command, it is tfrepro's own."""
    batch, is_a_maintainers = uuid.uuid4(), bool(author or is_a_command)
    for issue in Issue.objects.select_for_update().filter(pk__in=[it.pk for it in issues]):
        if not choice.holds_for(issue) or (is_a_maintainers and outgoing.is_behind(issue, choice.fields)):
            before = record(issue, choice, author, batch)
            if is_a_maintainers:
                outgoing.mirror(issue, before, author, batch)
            elif choice is REPLIED:
                outgoing.end_the_wait(issue, batch)
    return batch if Activity.objects.filter(batch=batch).exists() else None


def record(issue: Issue, choice: Choice, author: User | None, batch: uuid.UUID) -> dict[str, Any]:
    """Applies a choice to a locked issue, adds it to the timeline, and gives the values that it replaced."""
    if (original := choice.fields.get("duplicate_of_id")) and _is_deleted(original):
        raise BadInput("The original has just been deleted. Name another.")
    before = _values(issue, choice.fields)
    _set(issue, choice.fields)
    change = {"format": stored.FORMAT, "before": before, "after": _values(issue, choice.fields)}
    if withdrawn := outgoing.withdraw(issue, choice.fields):
        change["withdrawn"] = withdrawn
    issue.activities.create(author=author, text=choice.text, batch=batch, change=change)
    return before


@transaction.atomic
def undo(activities: Iterable[Activity], author: User | None) -> int:
    """Undoes these decisions, and gives how many. What has been decided otherwise since then stands."""
    undone = 0
    for activity in activities:
        issue = Issue.objects.select_for_update().get(pk=activity.issue_id)
        if activity.change and _values(issue, activity.change["after"]) == activity.change["after"]:
            before = activity.change["before"]
            is_orphan = before.get("decision") == Issue.Decision.DUPLICATE and _is_deleted(before["duplicate_of_id"])
            _set(issue, RELEASE.fields if is_orphan else _without_former_users(before))
            issue.activities.create(author=author, text=f"undid “{activity.text}”")
            writes.take_back(issue, issue.writes.filter(batch__in=[activity.batch]))
            if is_orphan:
                issue.activities.create(text=RELEASE.text)
            else:
                outgoing.restore(issue, activity.change.get("withdrawn", []))
            Activity.objects.filter(pk=activity.pk).update(change=None)
            undone += 1
    return undone


def reporter_replied(issue: Issue) -> None:
    if issue.decision == Issue.Decision.ASKED:
        decide([issue], REPLIED, None)


def release_duplicates_of(original: Issue) -> None:
    """Puts the duplicates of a deleted issue back to be decided."""
    decide(original.duplicates.only("pk"), RELEASE, None)


def wake_snoozed() -> None:
    due = Issue.objects.filter(snoozed_until__lte=timezone.now())
    if due.exists():
        with transaction.atomic():
            decide(due.only("pk")[:500], Choice("ended the snooze", {"snoozed_until": None}), None)


def _values(issue: Issue, names: Iterable[str]) -> dict[str, Any]:
    values = {name: getattr(issue, name) for name in names}
    return {name: it.isoformat() if isinstance(it, datetime) else it for name, it in values.items()}


def _without_former_users(values: dict[str, Any]) -> dict[str, Any]:
    is_gone = values.get("assignee_id") and not User.objects.filter(pk=values["assignee_id"]).exists()
    return values | {"assignee_id": None} if is_gone else values


def _is_deleted(pk: int | None) -> bool:
    return not Issue.objects.filter(pk=pk or 0).exclude(state=Issue.State.DELETED).exists()


def _refuse_a_ring(issue: Issue, original: int | None) -> None:
    """Raises BadInput if the chain of originals leads back. Transactions take turns, so it cannot change."""
    passed = {issue.pk}
    while original:
        if original in passed:
            raise BadInput("An issue cannot be a duplicate of itself, or of its own duplicate, even through others.")
        passed.add(original)
        original = Issue.objects.values_list("duplicate_of", flat=True).get(pk=original)


def _set(issue: Issue, values: dict[str, Any]) -> None:
    if values.get("duplicate_of_id", issue.duplicate_of_id) != issue.duplicate_of_id:
        _refuse_a_ring(issue, values["duplicate_of_id"])
        values = values | {"needs_assessing": True}  # its reply names the original
        queues.wake_if_empty(queues.CONTROL)
    for name, value in values.items():
        setattr(issue, name, value)
    issue.save(update_fields=[*values, "tab"])
