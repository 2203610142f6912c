"""Tells what people did on GitHub from what tfrepro did there. Nothing here leads to a write, so nothing can echo."""

from triage.mirroring import writes
from triage.mirroring.writes import CLOSED, Subject
from triage.models import Issue, Write

State = Write.State


def by_people(issue: Issue, before: set[Subject]) -> set[Subject]:
    """The subjects that people put on the issue or took off it. Our own writes to those are overruled."""
    if not (changed := before ^ (shown := writes.shown_on(issue))):
        return changed
    ours = list(issue.writes.filter(state__in=[*Write.BEGUN, State.UNDOING]))
    last = {it.subject: it for it in ours}
    theirs = {it for it in changed if not (it in last and _explains(last[it], it in shown))}
    issue.writes.filter(pk__in=[it.pk for it in ours if it.subject in theirs]).update(state=State.OVERRULED)
    unsent = issue.writes.filter(state__in=Write.UNSENT)
    if CLOSED in theirs:
        going_with_it = unsent.filter(batch__in=unsent.filter(kind=Write.Kind.CLOSING).values("batch"))
        writes.drop(issue, going_with_it, f"Someone {'closed' if CLOSED in shown else 'reopened'} it there first.")
    unsent.filter(pk__in=[it.pk for it in unsent if it.subject in theirs]).update(state=State.DROPPED)
    return theirs


def _explains(write: Write, is_shown: bool) -> bool:
    return write.is_undo_sent or is_shown != write.is_removal
