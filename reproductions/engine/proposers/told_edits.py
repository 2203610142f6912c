"""The two versions of a configuration that an edit in words lies between."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.assumptions import Acted, Assumption
from reproductions.engine.model.claim import Cue, Event, SymptomKind
from reproductions.engine.model.doubts import Doubt, Unproven
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.places import Place, left_over, places_in, resources_of
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.references import arguments, references_in
from reproductions.engine.terraform.hcl.tree import Edit, Item, walk
from reproductions.engine.terraform.names import resolve


@dataclass(frozen=True)
class Pair:
    before: Draft
    after: Draft
    note: Assumption
    is_stated: bool = False  # both values are the reporter's
    guess: Doubt | None = None  # see Proposal


def pairs(context: Context, draft: Draft, event: Event, hinted: list[Place]) -> Iterator[Pair]:
    """The ways to act the event out. One that names nothing is taken to be about the hinted places."""
    yield from _through_an_input(draft, event)
    schema, named = context.schema, places_in(draft, event, context.schema)
    holding = [it for it in arguments(resources_of(draft, event)) if event.old and literals.holds(it.value, event.old)]
    by_value = [Place(it.parent, it.key, it) for it in holding if it.parent]
    places = [it for it in named if it in by_value] or named or by_value or hinted
    for place in places[:2]:
        old = event.old if event.old and event.old.strip('"') != place.name else None
        kind = values.type_of((schemas.inside(schema, place.holder) or {}).get("attributes", {}).get(place.name, {}))
        old, new = (it and edits.written(it, kind) for it in (old, event.new))
        is_unsaid_which = place.item and place.item.is_block and event.kind not in ("add", "remove")
        is_vague = is_unsaid_which or left_over(event, place.names) or len({it.holder.top for it in places}) > 1
        # A pasted plan settles which of the named places it was. It cannot vouch for one that was not named.
        ours = Unproven.GUESS(event.quote)
        guess = ours if is_vague and not (context.is_quoted and named) else None
        for before, after, what, is_stated in _versions(draft, place, event, old, new, schema):
            if before and after and before.text != after.text:
                doubt = (
                    guess
                    if is_stated or context.is_quoted or _allows_our_values(context, event, before, after)
                    else ours
                )
                yield Pair(before, after, Acted.EDITED(what, event.quote[:120]), is_stated and not is_vague, doubt)


def _allows_our_values(context: Context, event: Event, before: Draft, after: Draft) -> bool:
    """Whether an edit with a value of ours can still be the one that the reporter describes."""
    if event.new not in (None, "empty") and not literals.holds(
        (before if event.kind == "remove" else after).text, event.new
    ):
        return False
    # Whoever expects no changes after an edit did not just add or set any value.
    expects_nothing = Cue.EMPTY_PLAN in context.claim.cues and context.symptom.kind != SymptomKind.MISSING_DIFF
    return event.kind == "reorder" or not expects_nothing


_Version = tuple[Draft | None, Draft | None, str, bool]  # before, after, what happens, and whether that is stated
_Versions = Iterator[_Version]


def _versions(draft: Draft, place: Place, event: Event, old: str | None, new: str | None, schema: Schema) -> _Versions:
    if not (item := place.item):
        yield from _absent(draft, place, event, old, new, schema)
        return
    name, parts = item.key, None if item.is_block else literals.elements(item.value)
    if event.kind in ("add", "remove") and parts and (named := _named_among(parts, item, event)):
        rest = edits.with_value(draft, item, literals.joined(item.value, [it for it in parts if it not in named]))
        what, is_stated = ", ".join(named), not event.new or literals.holds(" ".join(named), event.new)
        if event.kind == "add":
            yield rest, draft, f"{what} is added to {name}", is_stated
        else:
            yield draft, rest, f"{what} is removed from {name}", is_stated
    elif event.kind in ("add", "remove"):
        is_collection = item.is_block or parts is not None or item.value in draft.placeholders
        yield from _grown_or_shrunk(draft, item, event, is_collection and event.quantity in ("one", "several"))
    elif event.kind == "reorder":
        turned = parts and edits.with_value(draft, item, literals.joined(item.value, parts[::-1]))
        yield draft, turned or None, f"{name} is reordered", False
    elif item.is_block or not new:
        yield _varied(draft, item, event)
    else:
        yield from _with_values(draft, item, event, old, new)


def _named_among(parts: list[str], item: Item, event: Event) -> list[str]:
    """The elements or entries of the item's value that the event names. None, if it gives a whole value."""
    if literals.elements(event.new or "") is not None:
        return []
    said = {*event.details, *(it.name.lower() for it in event.mentions if it.is_code)} - {item.key}
    return [part for part in parts if literals.key_of(part).lower() in said]


def _grown_or_shrunk(draft: Draft, item: Item, event: Event, is_of_an_element: bool) -> list[_Version]:
    name, is_among_several = item.key, event.quantity == "several"
    without, fewer = edits.without(draft, edits.siblings(item)), edits.with_one_fewer(draft, item)
    more = edits.with_one_more(draft, item) if is_of_an_element and (is_among_several or not item.is_block) else None
    whole: _Version
    one: list[_Version]
    if event.kind == "add":
        whole = (without, draft, f"{name} is added", not event.new or literals.holds(item.text, event.new))
        one = [
            (fewer, draft, f"the last of {name} is added", False),
            (draft, more, f"one more is added to {name}", False),
        ]
    else:
        whole = (draft, without, f"{name} is removed", not is_of_an_element)
        one = [
            (draft, fewer, f"the last of {name} is removed", False),
            (more, draft, f"one of {name} is removed", False),
        ]
    if is_of_an_element:
        return one if is_among_several else [*one, whole]
    if event.kind == "remove":
        return [whole]
    return [one[0], whole] if item.is_block else [whole, one[0]]


def _varied(draft: Draft, item: Item, event: Event) -> _Version:
    return draft, edits.with_varied(draft, item, event.kind == "lower"), f"{item.key} gets another value", False


def _with_values(draft: Draft, item: Item, event: Event, old: str | None, new: str) -> _Versions:
    what = f"{item.key} becomes {new}"
    inner = [it.strip('"[]') for it in (old, new) if it]
    if old and not literals.is_literal(item.value) and (held := [it for it in inner if literals.holds(item.value, it)]):
        before, after = (edits.with_value(draft, item, item.value.replace(held[0], it)) for it in inner)
        yield before, after, f"{inner[0]} becomes {inner[1]} in {item.key}", True
    elif item.value.startswith("{") and new not in ("{}", "null"):
        entries = literals.elements(item.value) or []
        keys = resolve(event.mentions, map(literals.key_of, entries))
        changed = [
            f"{it.partition('=')[0]}= {edits.written(event.new or '', '')}" if [literals.key_of(it)] == keys else it
            for it in entries
        ]
        if changed == entries:
            yield _varied(draft, item, event)
        else:
            yield draft, edits.with_value(draft, item, literals.joined("{", changed)), f"{keys[0]} in {what}", True
    elif old:
        yield edits.with_value(draft, item, old), edits.with_value(draft, item, new), f"{what}, from {old}", True
    elif item.value.strip('"') != new.strip('"'):
        yield draft, edits.with_value(draft, item, new), what, literals.is_literal(item.value)
    else:
        yield edits.with_varied(draft, item, event.kind != "lower"), draft, f"{what}, from another value", False
        yield edits.without(draft, [item]), draft, f"{what}, from being unset", False


def _absent(draft: Draft, place: Place, event: Event, old: str | None, new: str | None, schema: Schema) -> _Versions:
    before, after = (edits.with_added(draft, place.holder, place.name, it, schema) for it in (old, new))
    if event.kind == "remove":
        yield (after if new else before), draft, f"{place.name} is removed", False
    elif old and new:
        yield before, after, f"{place.name} becomes {new}, from {old}", True
    elif event.kind == "add" or new:
        yield draft, after, f"{place.name} is added", bool(new)
    elif (
        event.kind != "reorder"
        and before
        and (item := next((it for it in walk(before.subjects) if it.key == place.name), None))
    ):
        yield before, edits.with_varied(before, item, event.kind == "lower"), f"{place.name} gets another value", False


def _through_an_input(draft: Draft, event: Event) -> Iterator[Pair]:
    """The pair, if the event names a variable or a local value and says what it becomes."""
    references = [it for argument in arguments(draft.items) for it in references_in(argument)]
    named = [
        it for it in references if re.fullmatch(r"(?:var|local)\.\w+", it.text) and it.argument.name != it.names[1]
    ]
    named = [it for it in named if resolve(event.mentions, [it.names[1]])]
    if not named or not event.new or event.kind in ("add", "remove"):
        return
    uses, old = [it for it in named if it.text == named[0].text], event.old if event.old != named[0].names[1] else None
    before, after = (
        edits.with_edits(draft, [Edit(it.start, it.end, edits.written(value, "")) for it in uses]) if value else draft
        for value in (old if old != named[0].text else None, event.new)
    )
    if before and after:
        guess = Unproven.GUESS(event.quote) if left_over(event, [named[0].text, "variable default"]) else None
        yield Pair(
            before, after, Acted.EDITED(f"{named[0].text} becomes {event.new}", event.quote[:120]), bool(old), guess
        )
