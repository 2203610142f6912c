"""The earlier and later versions of a configuration that a thread's words or its pasted plan tell of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.words import left_over
from reproductions.engine.model.claim import Event
from reproductions.engine.model.printed import Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.references import arguments, references_in
from reproductions.engine.terraform.hcl.tree import META_ARGUMENTS, Edit, Item, walk

OF_SEVERAL = r"(?i)\b(?:another|more|extra|additional|second|third|fourth|append\w*|one of|two|three)\b"
_OF_AN_ELEMENT = rf"{OF_SEVERAL}|\b(?:element|entry|item|an?|one)\b"
_OF_ALL = r"(?i)\b(?:all|last|only|every|entire\w*|whole)\b"


@dataclass(frozen=True)
class Pair:
    before: Draft
    after: Draft
    note: str
    stated: bool = False  # both values are the reporter's
    guess: str = ""  # see Story


@dataclass(frozen=True)
class Place:
    """An argument or block of a resource, which the configuration may or may not have."""

    holder: Item
    name: str
    item: Item | None


def mentions(words: str, name: str) -> bool:
    """Prose writes "subnet_ids" as it is, or as "subnet id"."""
    pattern = r"[_ -]?".join(map(re.escape, name.removesuffix("s").split("_")))
    return bool(re.search(rf"(?i)(?<![\w-]){pattern}s?(?![\w-])", words))


def places_in(draft: Draft, words: str, schema: Schema) -> list[Place]:
    """What the words name best: "the name of the rule" is not the resource's own name, nor the whole rule."""
    words = re.sub("|".join(re.escape(it) for it in [*draft.targets, "data source"]), "", words)
    blocks = [*draft.subjects, *(it for it in draft.items if it.name == "provider")]
    present = [it for it in walk(blocks) if it.parent and schemas.is_described(it) and mentions(words, it.key)]
    places = [Place(it.parent, it.key, it) for it in present if it.parent]
    for holder in (it for it in walk(draft.subjects) if it.is_block and (it is it.top or schemas.is_described(it))):
        names = (path[0] for path in schemas.paths(schemas.inside(schema, holder) or {}, 0))
        exact = (name for name in names if re.search(rf"\b{name}\b" if "_" in name else f"`{name}\\b", words))
        places += [Place(holder, name, None) for name in exact if not any(it.key == name for it in present)]

    def rank(place: Place) -> tuple[bool, int]:
        return _is_named_exactly(place, words), -len(left_over(words, _explaining(place)))

    best = max(map(rank, places), default=None)
    return [it for it in places if rank(it) == best]


def _is_named_exactly(place: Place, words: str) -> bool:
    return bool(
        re.search(rf"`{place.name}\b|\b{place.name}(?= *=)" + rf"|\b{place.name}\b" * ("_" in place.name), words)
    )


def _explaining(place: Place) -> list[str]:
    """All that words about a place may name."""
    value = place.item.value[:2000] if place.item and not place.item.is_block else ""
    return [*place.holder.top.labels, *place.holder.path, place.name, value]


def _guess_in(event: Event, place: Place) -> str:
    explained = [*_explaining(place), event.verb, event.old or "", event.new or "", "order"]
    is_unsaid_which = place.item and place.item.is_block and event.kind not in ("add", "remove")
    is_vague = left_over(event.words, explained, _is_named_exactly(place, event.words))
    return event.words if is_unsaid_which or is_vague else ""


def places_at(draft: Draft, paths: list[Path], schema: Schema) -> list[Place]:
    """The deepest argument or block on each path."""
    places = []
    for path, resource in ((path, resource) for path in paths for resource in draft.subjects):
        holder, place = resource, None
        for name in path:
            if not schemas.has(schemas.inside(schema, holder) or {}, name):
                break
            item = next((it for it in reversed(holder.body.children) if it.key == name), None)
            place = Place(holder, name, item)
            if not (item and item.is_block):
                break
            holder = item
        places += [place] if place else []
    return places


def told(draft: Draft, event: Event, hinted: list[Place], schema: Schema) -> Iterator[Pair]:
    """Words that name nothing are taken to be about what the symptom is about."""
    yield from _through_an_input(draft, event)
    holding = [it for it in arguments(draft.subjects) if event.old and _holds(it.value, event.old) and it.parent]
    by_value = [Place(it.parent, it.key, it) for it in holding if it.parent]
    for place in islice(places_in(draft, event.words, schema) or by_value or hinted, 2):
        old = event.old if event.old and event.old.strip('"') != place.name else None
        kind = values.type_of((schemas.inside(schema, place.holder) or {}).get("attributes", {}).get(place.name, {}))
        old, new = (it and edits.written(it, kind) for it in (old, event.new))
        pairs = (
            _edited(draft, place, event, old, new, schema)
            if place.item
            else _absent(draft, place, event, old, new, schema)
        )
        for before, after, what, stated in pairs:
            if before and after and before.text != after.text:
                yield Pair(before, after, f"{what} (from: {event.words[:120]})", stated, _guess_in(event, place))


_Version = tuple[Draft | None, Draft | None, str, bool]  # before, after, what happens, and whether that is stated
_Versions = Iterator[_Version]


def _edited(draft: Draft, place: Place, event: Event, old: str | None, new: str | None, schema: Schema) -> _Versions:
    item, name = place.item, place.name
    assert item
    is_collection = item.is_block or literals.elements(item.value) is not None or item.value in draft.placeholders
    of_an_element = is_collection and re.search(_OF_AN_ELEMENT, event.words) and not re.search(_OF_ALL, event.words)
    whole: _Version
    one: list[_Version]
    if event.kind == "add":
        whole = (edits.without(draft, edits.siblings(item)), draft, f"{name} is added", True)
        one = [
            (edits.with_one_fewer(draft, item), draft, f"The last of {name} is added", False),
            (draft, edits.with_one_more(draft, item), f"One more is added to {name}", False),
        ]
        if item.is_block and not re.search(OF_SEVERAL, event.words):
            yield from (one[0], whole)
        else:
            yield from [*one, whole] if of_an_element else [whole, one[0]]
    elif event.kind == "remove":
        whole = (draft, edits.without(draft, edits.siblings(item)), f"{name} is removed", not of_an_element)
        one = [(draft, edits.with_one_fewer(draft, item), f"The last of {name} is removed", False)]
        one += [(edits.with_one_more(draft, item), draft, f"One of {name} is removed", False)]
        one = one[:1] if item.is_block and not re.search(OF_SEVERAL, event.words) else one
        yield from [*one, whole] if of_an_element else [whole]
    elif item.is_block or not new:
        yield from _varied(draft, item, event)
    else:
        yield from _with_values(draft, item, event, old, new)


def _varied(draft: Draft, item: Item, event: Event) -> _Versions:
    parts = literals.elements(item.value) if not item.is_block else None
    if re.search(r"(?i)order|swap", event.words) and parts and len(parts) > 1:
        yield (
            draft,
            edits.with_value(draft, item, literals.joined(item.value, parts[::-1])),
            f"{item.key} is reordered",
            False,
        )
    else:
        yield draft, edits.with_varied(draft, item, event.kind == "lower"), f"{item.key} gets another value", False


def _with_values(draft: Draft, item: Item, event: Event, old: str | None, new: str) -> _Versions:
    what = f"{item.key} becomes {new}"
    inner = [it.strip('"[]') for it in (old, new) if it]
    if old and not literals.is_literal(item.value) and (held := [it for it in inner if _holds(item.value, it)]):
        before, after = (edits.with_value(draft, item, item.value.replace(held[0], it)) for it in inner)
        yield before, after, f"{inner[0]} becomes {inner[1]} in {item.key}", True
    elif item.value.startswith("{") and new not in ("{}", "null"):
        yield from _varied(draft, item, event)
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
    elif before and (item := next((it for it in walk(before.subjects) if it.key == place.name), None)):
        yield before, edits.with_varied(before, item, event.kind == "lower"), f"{place.name} gets another value", False


def _through_an_input(draft: Draft, event: Event) -> Iterator[Pair]:
    """The words name a variable or a local value, and say what it becomes."""
    references = [it for argument in arguments(draft.items) for it in references_in(argument)]
    named = [
        it for it in references if re.fullmatch(r"(?:var|local)\.\w+", it.text) and it.argument.name != it.names[1]
    ]
    named = [it for it in named if re.search(rf"\b{it.names[1]}\b", event.words)]
    if not named or not event.new or event.kind in ("add", "remove"):
        return
    uses, old = [it for it in named if it.text == named[0].text], event.old if event.old != named[0].names[1] else None
    before, after = (
        edits.with_edits(draft, [Edit(it.start, it.end, edits.written(value, "")) for it in uses]) if value else draft
        for value in (old if old != named[0].text else None, event.new)
    )
    if before and after:
        yield Pair(before, after, f"{named[0].text} becomes {event.new} (from: {event.words[:120]})", bool(old))


def _holds(text: str, value: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(value.strip(chr(34)))}(?![\w.])", text))


def contrast_to(before: Draft, after: Draft) -> list[Draft]:
    """Other edits of the earlier version, the nearest to the reported one first. A plan must show one of them."""
    edited = [it for it in edits.altered(before.subjects, after.subjects) if it.document == before.text]
    others = [it for resource in before.subjects for it in resource.children if it.key not in META_ARGUMENTS]
    plain = sorted(others, key=lambda it: not re.search("description|comment|tags|labels|name", it.key))
    twins = (edits.with_varied(before, it) for it in dict.fromkeys([*edited, *plain]))
    return list(islice((it for it in twins if it and it.text != after.text), 4))
