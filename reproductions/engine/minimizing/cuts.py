"""Ways to make the configurations smaller. A cut is made in all of them at once, or it would be one more edit."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.minimizing.essentials import Essentials, Freedom
from reproductions.engine.minimizing.layout import declarations, refers_to
from reproductions.engine.model.profile import Profile
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.tree import Edit, Item, parse, walk

Cut = dict[str, list[Edit]]  # by configuration
_STRUCTURAL = {"count", "for_each", "content", "iterator", "default", "required_providers"}


@dataclass(frozen=True)
class Configuration:
    items: list[Item]
    essentials: Essentials
    schema: Schema
    profile: Profile

    @cached_property
    def _freedoms(self) -> dict[Item, Freedom]:
        return self.essentials.freedoms(self.items)

    def freedom(self, item: Item) -> Freedom:
        return self._freedoms.get(item, Freedom.ANY)


@dataclass(frozen=True)
class Offer:
    """A cut in one configuration."""

    item: Item
    edits: list[Edit]
    part: Hashable = None  # which of several on the item's value. None is for the item as a whole


Kind = Callable[[Configuration], Iterable[Offer]]


def cuts_of(kind: Kind, texts: dict[str, str], essentials: Essentials, schema: Schema, profile: Profile) -> list[Cut]:
    parsed = {name: parse(text) for name, text in texts.items()}
    shared = set.intersection(*({one_line(it.text) for it in walk(items)} for items in parsed.values()))
    holders = Counter(_identity(it, shared) for items in parsed.values() for it in walk(items))
    found: dict[tuple[Hashable, Hashable], Cut] = {}
    for name, items in parsed.items():
        for offer in kind(Configuration(items, essentials, schema, profile)):
            found.setdefault((_identity(offer.item, shared), offer.part), {}).setdefault(name, offer.edits)
    return [cut for (identity, _), cut in found.items() if len(cut) == holders[identity]]


def _identity(item: Item, shared: set[str]) -> Hashable:
    """The same in each configuration. Repeated blocks are counted with the unedited ones first."""
    if item.name == "locals" and not item.parent:
        return item.name
    siblings = item.parent.children if item.parent else parse(item.document)
    alike = [it for it in siblings if (it.name, it.labels) == (item.name, item.labels)]
    number = [it.start for it in sorted(alike, key=lambda it: one_line(it.text) not in shared)].index(item.start)
    return item.parent and _identity(item.parent, shared), item.name, item.labels, number


def gone(item: Item) -> Edit:
    return Edit(item.start, item.end, "")


def blocks(configuration: Configuration) -> Iterator[Offer]:
    """Each with all that refers to it. Variables and local values go by themselves, once they are unused."""
    items = configuration.items
    named = declarations(items)
    subjects = {it for it in items if it.resource in configuration.essentials.targets}
    subjects = {it for it in subjects if it.address == configuration.essentials.culprit} or subjects
    users = {name: [other for other, it in named.items() if refers_to(it.value, name)] for name in named}
    for block in items:
        if block.name in ("terraform", "locals", "variable") or (block.name == "provider" and not block.child("alias")):
            continue
        names = [block.address] if block.address in named else []
        for name in names:
            names += [it for it in users[name] if it not in names]
        going = [block, *(named[it] for it in names[1:])]
        if not subjects or subjects - set(going):
            yield Offer(block, [gone(it) for it in going])


def parts_at(depth: int) -> Kind:
    def parts(configuration: Configuration) -> Iterator[Offer]:
        essential = configuration.essentials.among(configuration.items)
        for item in walk(it for it in configuration.items if it.name != "locals"):
            if len(item.lineage) - 1 != depth or not item.parent or configuration.freedom(item) < Freedom.ANY:
                continue
            is_the_only_one = sum(it.key == item.key for it in item.parent.children) == 1
            is_needed = _is_required(item, configuration.schema) or any(it in essential for it in walk([item]))
            if not (is_needed and is_the_only_one) and not _is_structural(item):
                yield Offer(item, [gone(item)])

    return parts


def _is_required(item: Item, schema: Schema) -> bool:
    block = (schemas.around(schema, item) or {}).get("block_types", {}).get(item.key, {})
    return bool(block.get("min_items") or schemas.argument(schema, item).get("required")) or item.top.name == "output"


def _is_structural(item: Item) -> bool:
    """Terraform's own words, which go only with what they hold together."""
    is_own = item.top.name in ("variable", "terraform") or (item.resource and not schemas.is_described(item))
    return bool(is_own) and (item.name in _STRUCTURAL or item.lineage[1].name == "required_providers")
