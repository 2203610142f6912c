"""The versions of a configuration before and after the reporter's edit, from wherever the thread gives that."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.assumptions import Acted
from reproductions.engine.model.claim import Event, SymptomKind
from reproductions.engine.model.doubts import Unproven
from reproductions.engine.proposers import from_plan, told_edits
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.places import blamed_places, in_full, places_in
from reproductions.engine.proposers.told_edits import Pair
from reproductions.engine.terraform.hcl.tree import walk


def pairs(context: Context, draft: Draft, later: Draft | None) -> Iterator[Pair]:
    """The likeliest first."""
    if later:
        yield _in_order(draft, later, context.claim.edits)
        return
    named = {event: {it.name for it in places_in(draft, event, context.schema)} for event in context.claim.edits}
    # The title can say plainly what a listed step says with more words. Another edit there is not the trigger.
    listed = {name for event in named if event.is_listed for name in named[event]}
    events = [it for it in named if it.is_listed or not listed or named[it] & listed or context.symptom.is_failure]
    hinted, found = blamed_places(context, draft), dict[tuple[str, str], Pair]()
    told = {event: list(told_edits.pairs(context, draft, event, hinted)) for event in events}
    exact, vague = (
        [pair for it in events if bool(it.new) == has_value for pair in told[it]] for has_value in (True, False)
    )
    names = {name for event in events for name in named[event]}
    for pair in chain(exact, _from_plan(context, draft, events, names), vague):
        if (texts := (pair.before.text, pair.after.text)) not in found or found[texts].guess:
            found[texts] = pair
    other = _second_edit(events, named, told)
    for pair in sorted(found.values(), key=lambda pair: bool(pair.guess)):
        # One of several edits can rightly plan what all of them together would not.
        guess = Unproven.STEP_LEFT_OUT(other.quote) if other and not context.is_quoted else None
        yield replace(pair, is_stated=False, guess=pair.guess or guess) if other else pair


def _second_edit(events: list[Event], named: dict[Event, set[str]], told: dict[Event, list[Pair]]) -> Event | None:
    """An event that shows that no single edit is the reporter's whole story."""
    if listed := [event for event in events if event.is_listed]:
        # What qualifies the listed step is not undone by a plainer title.
        is_qualified = named[listed[0]] and all(pair.guess for pair in told[listed[0]])
        return listed[1] if listed[1:] else listed[0] if is_qualified else None
    placed = [event for event in events if named[event]]
    return next((it for it in placed if not named[it] & named[placed[0]] or all(p.guess for p in told[it])), None)


def _from_plan(context: Context, draft: Draft, events: list[Event], named: set[str]) -> Iterator[Pair]:
    """The edit that the pasted plan shows, in only what the reporter says they edited. The rest may be the API's."""
    is_missing = context.symptom.kind == SymptomKind.MISSING_DIFF
    if not (events or is_missing) or context.symptom.kind == SymptomKind.PERPETUAL_DIFF:
        return
    pasted = context.claim.expected if is_missing else context.symptom.changes
    of_several = any(event.quantity == "several" for event in events)
    for change in [it for it in pasted if it.resource in (None, *draft.targets)][:1]:
        paths = [path[:1] for path in change.forced_by] or [it.path[:1] for it in change.differences]
        edited = [it for it in change.differences if (named & set(it.path) if named else it.path[:1] in paths)]
        whole = [replace(it, path=in_full(it.path, draft)) for it in edited]
        if pair := from_plan.between(draft, whole, context.schema, of_several):
            # An edit of something else must not be acted out as the plan's, which would force it by itself.
            is_of_another = events and not named and all(event.details for event in events)
            yield replace(pair, guess=Unproven.GUESS(events[0].quote)) if is_of_another else pair


def _in_order(first: Draft, second: Draft, events: list[Event]) -> Pair:
    """The two as a before and an after. Words such as "remove the block" outweigh the order of pasting."""
    kinds = {event.kind for event in events} & {"add", "remove"}
    growth = len(list(walk(second.subjects))) - len(list(walk(first.subjects)))
    if (kinds == {"add"} and growth < 0) or (kinds == {"remove"} and growth > 0):
        first, second = second, first
    return Pair(first, second, Acted.TWO_VERSIONS(), is_stated=True)
