"""What a decision changes on GitHub, by its repository's mapping. Call these with the issue locked."""

from collections.abc import Collection, Iterator
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import Q

from triage.mirroring import logins, writes
from triage.mirroring.writes import CLOSED, Subject
from triage.models import Connection, DecisionMapping, Issue, Write

Kind, State, Reason = Write.Kind, Write.State, Issue.CloseReason


def withdraw(issue: Issue, fields: Collection[str]) -> list[tuple[int, str]]:
    """Takes back the unsent writes of the decision that these fields replace. Gives their states, for `restore`."""
    # A closing that a comment has stopped gives way too.
    unsent = issue.writes.filter(Q(is_for_a_decision=True) | Q(state=State.HELD), state__in=Write.UNSENT)
    if "decision" in fields:
        unsent = unsent.exclude(kind=Kind.ASSIGNEE)
    elif "assignee_id" in fields:
        unsent = unsent.filter(kind=Kind.ASSIGNEE)
    else:
        return []
    if states := list(unsent.values_list("pk", "state")):
        writes.take_back(issue, unsent)
    return states


def restore(issue: Issue, states: list[tuple[int, str]]) -> None:
    if states and _mapping(issue):
        writes.revive(issue, states)


def _mapping(issue: Issue) -> DecisionMapping | None:
    """The repository's mapping, or None where decisions stay here."""
    mapping = DecisionMapping.of(issue.repository) if issue.repository else None
    return mapping if mapping and mapping.mode != mapping.Mode.OFF and not writes.why_unwritable(issue) else None


def mirror(issue: Issue, before: dict[str, Any], author: User | None, batch: UUID, hold: bool = False) -> bool:
    """Queues the writes for a maintainer's decision, and gives whether there are any. A command has no author."""
    if not (mapping := _mapping(issue)):
        return False
    planned = _plan(issue, mapping, before)
    if "assignee_id" in before and issue.assignee and not logins.by_account(mapping).get(issue.assignee.pk):
        remedy = "They can sign in with GitHub, or an administrator can give it on the repository's page."
        issue.activities.create(text=f"does not know {issue.assignee}'s name on GitHub, to assign them there. {remedy}")
    _add(issue, planned, batch, author, is_held=hold or mapping.mode == mapping.Mode.PREVIEW)
    return bool(planned)


def end_the_wait(issue: Issue, batch: UUID) -> None:
    """Removes the label that Ask added, with no preview, since the reporter has replied."""
    if mapping := _mapping(issue):
        planned = _labels(issue, mapping, _expected(issue))
        _add(issue, [it for it in planned if it.value.lower() == mapping.ask_label.lower()], batch, None)


def for_a_closing(issue: Issue) -> list[Write]:
    """The removal of the label of the undecided, for a closing that is no decision."""
    if (mapping := _mapping(issue)) and (Kind.LABEL, mapping.triage_label.lower()) in _expected(issue):
        return [Write(kind=Kind.LABEL, value=mapping.triage_label, is_removal=True)]
    return []


def _add(issue: Issue, planned: list[Write], batch: UUID, author: User | None, is_held: bool = False) -> None:
    for write in planned:
        write.is_for_a_decision = True
    writes.add(issue, planned, batch, author, is_held)


def is_behind(issue: Issue, fields: dict[str, Any]) -> bool:
    """Whether GitHub lacks some of a decision that holds here, so that making it again is worth something."""
    if not (any(fields.values()) and (mapping := _mapping(issue))) or issue.writes.filter(state=State.HELD).exists():
        return False
    return bool(_plan(issue, mapping, fields))


def _plan(issue: Issue, mapping: DecisionMapping, before: dict[str, Any]) -> list[Write]:
    shown = _expected(issue)
    if "decision" in before:
        return [*_labels(issue, mapping, shown), *_closings(issue, mapping, shown)]
    return list(_assignees(issue, mapping, shown, before["assignee_id"])) if "assignee_id" in before else []


def _expected(issue: Issue) -> set[Subject]:
    """What GitHub will show once the writes that are under way have been done, in the worker's order."""
    shown, due = writes.shown_on(issue), list(issue.writes.filter(state__in=Write.DUE))
    effects = [(it.subject, it.is_removal) for it in reversed(due) if it.state == State.UNDOING]
    effects += [(it.subject, not it.is_removal) for it in due if it.state != State.UNDOING]
    for subject, is_there in effects:
        (shown.add if is_there else shown.discard)(subject)
    return shown


def _ours(issue: Issue, kind: str) -> list[Write]:
    """The last thing that we did to each subject, if it was for a decision and no person has changed it since."""
    last = {it.subject: it for it in issue.writes.filter(kind=kind, state__in=Write.BEGUN)}
    return [it for it in last.values() if it.is_for_a_decision]


def _labels(issue: Issue, mapping: DecisionMapping, shown: set[Subject]) -> Iterator[Write]:
    """The label writes for its decision, which replaces any other's label. Undeciding only takes back ours."""
    ours = _ours(issue, Kind.LABEL)
    unwanted = [it.value for it in ours if not it.is_removal]
    if issue.decision:
        wanted = mapping.labels.get(issue.decision, "")
        unwanted += [*mapping.labels.values(), mapping.triage_label]
    else:
        wanted = next((it.value for it in ours if it.value.lower() == mapping.triage_label.lower()), "")
    if wanted and (Kind.LABEL, wanted.lower()) not in shown:
        yield Write(kind=Kind.LABEL, value=wanted)
    for key, name in {it.lower(): it for it in unwanted}.items():
        if key != wanted.lower() and (Kind.LABEL, key) in shown:
            yield Write(kind=Kind.LABEL, value=name, is_removal=True)


def _closings(issue: Issue, mapping: DecisionMapping, shown: set[Subject]) -> Iterator[Write]:
    reason, original = mapping.closes_as(issue.decision), None
    if reason == Reason.DUPLICATE:
        # Another repository is never named, since it may be private, and Enterprise Server has no such reason.
        is_beside = issue.duplicate_of and issue.duplicate_of.repository_id == issue.repository_id
        if is_beside and not Connection.current().site.is_enterprise_server:
            original = issue.duplicate_of
        else:
            reason = Reason.NOT_PLANNED
    if CLOSED in shown:
        ours = next((it for it in _ours(issue, Kind.CLOSING) if not it.is_removal), None)
        if not ours or (ours.value, ours.original) == (reason, original):
            return
        yield Write(kind=Kind.CLOSING, value=ours.value, original=ours.original, is_removal=True, done_at=ours.done_at)
    if reason:
        yield Write(kind=Kind.CLOSING, value=reason, original=original)


def _assignees(issue: Issue, mapping: DecisionMapping, shown: set[Subject], former: int | None) -> Iterator[Write]:
    known = logins.by_account(mapping)
    new, old = known.get(issue.assignee_id or 0, ""), known.get(former or 0, "")
    if new and (Kind.ASSIGNEE, new.lower()) not in shown:
        yield Write(kind=Kind.ASSIGNEE, value=new)
    if old.lower() != new.lower() and (Kind.ASSIGNEE, old.lower()) in shown:
        yield Write(kind=Kind.ASSIGNEE, value=old, is_removal=True)
