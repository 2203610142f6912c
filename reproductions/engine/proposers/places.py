"""The arguments and blocks of a draft that an event or a symptom is about."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.claim import Event
from reproductions.engine.model.printed import UNKNOWN, Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers.context import Context
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.tree import Item, walk
from reproductions.engine.terraform.names import resolve
from reproductions.engine.terraform.plan_match import abbreviates


@dataclass(frozen=True)
class Place:
    """An argument or block of a resource, which the configuration may or may not have."""

    holder: Item
    name: str
    item: Item | None

    @property
    def names(self) -> list[str]:
        """All that words about it may name."""
        value = self.item.value[:2000] if self.item and not self.item.is_block else ""
        return [*self.holder.top.labels, *self.holder.path, self.name, value]


def resources_of(draft: Draft, event: Event) -> list[Item]:
    """The draft's subjects that the event names by address, label or type, or else all of them."""
    by_address = [block for block in draft.subjects if resolve(event.mentions, [block.address])]
    by_label = [block for block in draft.subjects if resolve(event.mentions, block.labels[1:])]
    by_type = [block for block in draft.subjects if resolve(event.mentions, block.labels[:1])]
    return by_address or by_label or by_type or draft.subjects


def places_in(draft: Draft, event: Event, schema: Schema) -> list[Place]:
    """What the event names best: "the name of the rule" is not the resource's own name, nor the whole rule."""
    resources, code = resources_of(draft, event), [mention for mention in event.mentions if mention.is_code]
    blocks = [*resources, *(block for block in draft.items if block.name == "provider")]
    present = [it for it in walk(blocks) if schemas.is_described(it) and resolve(event.mentions, [it.key])]
    places = [Place(item.parent, item.key, item) for item in present if item.parent]
    for holder in (it for it in walk(resources) if it.is_block and (it is it.top or schemas.is_described(it))):
        settable = (path[0] for path in schemas.paths(schemas.inside(schema, holder) or {}, 0))
        places += [
            Place(holder, name, None) for name in resolve(code, settable) if all(it.key != name for it in present)
        ]

    def rank(place: Place) -> tuple[bool, int]:
        return bool(resolve(code, [place.name])), -sum(map(str.isalpha, left_over(event, place.names)))

    best = max(map(rank, places), default=None)
    return [place for place in places if rank(place) == best]


def left_over(event: Event, names: Iterable[str]) -> list[str]:
    """The event's details that are no part of these names and values. Many edits replace a resource, so any counts."""
    parts = {part.removesuffix("s") for name in names for part in re.findall(r"[a-z]+|\d+", name.lower())}
    rest = (word for word in event.details if word.removesuffix("s") not in parts)
    # A type can run words together, as secretsmanager does.
    return [word for word in rest if len(word) < 6 or not any(part.endswith(word) for part in parts)]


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


def blamed_places(context: Context, draft: Draft) -> list[Place]:
    """What the symptom is about: by a maintainer's word, its plan, its title or its error."""
    claim, symptom = context.claim, context.symptom
    changes = (*symptom.changes, *claim.expected)
    planned = [path for change in changes for path in change.forced_by]
    planned += [it.path for change in changes for it in change.differences if it.after != UNKNOWN]
    paths = [in_full(path, draft) for path in [tuple(it.split(".")) for it in symptom.attributes] or planned[:1]]
    title = tuple(mention for mention in claim.mentions if mention.in_title)
    titled = places_in(draft, Event("change", "", title, tuple(it.name for it in title)), context.schema)
    paths += [(*place.holder.path, place.name) for place in titled]
    paths += [item.path for item in walk(draft.subjects) if item.key in draft.on_path]
    return places_at(draft, list(dict.fromkeys(paths)), context.schema)


def in_full(path: Path, draft: Draft) -> Path:
    """The path with the blocks around its argument, which a pasted plan can leave out."""
    own = [item.path for item in walk(draft.subjects) if item.path]
    return path if path[:1] in own else next((it for it in own if abbreviates(path, it)), path)
