"""The values that providers most often forget to handle, for one argument or block."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.printed import Path
from reproductions.engine.model.searched import Searched
from reproductions.engine.proposers.context import Context
from reproductions.engine.proposers.search.starts import values_in_the_thread
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.tree import Edit, Item

MOST_INSIDE = 4  # of a block's own arguments


@dataclass(frozen=True)
class Variation:
    draft: Draft
    what: Assumption


@dataclass(frozen=True)
class Spot:
    """An argument or block of one resource, which the draft may or may not have."""

    context: Context
    draft: Draft
    address: str
    path: Path

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def item(self) -> Item | None:
        return edits.item_on(self.draft, self.address, self.path)

    @property
    def _around(self) -> schemas.Block:
        resource = edits.item_on(self.draft, self.address, ())
        assert resource
        return schemas.at(schemas.inside(self.context.schema, resource), self.path[:-1]) or {}

    @property
    def _argument(self) -> dict[str, Any]:
        return dict(self._around.get("attributes", {}).get(self.path[-1], {}))

    @property
    def is_block(self) -> bool:
        return self.item.is_block if self.item else self.path[-1] in self._around.get("block_types", {})

    @property
    def is_required(self) -> bool:
        block = self._around.get("block_types", {}).get(self.path[-1], {})
        return bool(self._argument.get("required") or block.get("min_items"))

    def set_to(self, value: str | None, what: Assumption) -> Variation | None:
        """With no value, one is made up."""
        twin = edits.with_path(self.draft, self.address, self.path, value, self.context.schema)
        return self._variation(twin, what)

    def added(self) -> Variation | None:
        return None if self.item else self.set_to(None, Searched.SET(self.name))

    def as_elsewhere(self) -> Iterator[Variation | None]:
        """With a value that the thread has for it and the resource does not, as in a line that is commented out."""
        for value in [] if self.item else values_in_the_thread(self.context, self.path[-1])[:1]:
            yield self.set_to(value, Searched.VALUE(self.name, value))

    def removed(self) -> Variation | None:
        twin = edits.without(self.draft, edits.siblings(self.item)) if self.item and not self.is_required else None
        return self._variation(twin, Searched.ABSENT(self.name))

    def changed(self) -> Variation | None:
        twin = edits.with_varied(self.draft, self.item) if self.item else None
        return self._variation(twin, Searched.OTHER(self.name))

    def resized(self) -> Iterator[Variation | None]:
        if item := self.item:
            yield self._variation(edits.with_one_more(self.draft, item), Searched.ONE_MORE(self.name))
            yield self._variation(edits.with_one_fewer(self.draft, item), Searched.ONE_FEWER(self.name))

    def emptied(self) -> Iterator[Variation]:
        if self.is_block:
            found = [self._bare_block()]
        else:
            empty = _empty_values(values.type_of(self._argument))[:1] if self._argument.get("optional") else []
            found = [self.set_to(it, Searched.VALUE(self.name, it)) for it in empty]
        return (it for it in found if it)

    def _bare_block(self) -> Variation | None:
        without = edits.without(self.draft, edits.siblings(self.item)) if self.item else None
        return replace(self, draft=without or self.draft).set_to(None, Searched.EMPTY_BLOCK(self.name))

    def variations(self) -> Iterator[Variation]:
        """The likeliest first."""
        found = self._of_a_block() if self.is_block else self._of_an_argument()
        return (it for it in found if it)

    def unknowns(self) -> Iterator[Variation]:
        """With it, or a part of it, not known until apply."""
        if self.is_block:
            yield from (it for spot in self._inside() if not spot.is_block for it in spot.unknowns())
        found = [self._unknown_blocks()] if self.is_block else [self._unknown_element(), self._unknown()]
        yield from filter(None, found)

    def _inside(self) -> list["Spot"]:
        """A block's own parts, those that are set first."""
        inner = schemas.paths(schemas.nested(self._around, self.path[-1]) or {}, 0)
        spots = (replace(self, path=self.path + it) for it in inner)
        return sorted(spots, key=lambda spot: not spot.item)[:MOST_INSIDE]

    def _of_a_block(self) -> Iterator[Variation | None]:
        yield self._bare_block()
        yield self.removed()
        yield self._unknown_blocks()
        each = [spot.variations() for spot in self._inside() if not spot.is_block or spot.item is None]
        for _ in range(2):
            yield from (next(it, None) for it in each)
        yield from self.resized()

    def _of_an_argument(self) -> Iterator[Variation | None]:
        for value in values_in_the_thread(self.context, self.path[-1]):
            value = edits.written("empty", values.type_of(self._argument)) if value == "{}" else value
            yield self.set_to(value, Searched.VALUE(self.name, value))
        yield self.added()
        yield self.removed()
        # To a provider, null is the same as absent.
        for value in _empty_values(values.type_of(self._argument)):
            yield self.set_to(value, Searched.VALUE(self.name, value))
        yield self._unknown()
        yield self._unknown_element()
        yield from self.resized()

    def _unknown(self) -> Variation | None:
        written = self.item.value if self.item else ""
        guess = values.guess([self.path[-1]], values.type_of(self._argument), self.draft.profile)
        known = self.draft.placeholders[written].value if written in self.draft.placeholders else guess
        spot, later = self._with_later(written if literals.is_literal(written) else known, "later")
        return spot.set_to(later, Searched.UNKNOWN(self.name))

    def _unknown_element(self) -> Variation | None:
        match values.type_of(self._argument):
            case ["list" | "set" | "map" as kind, element]:
                name = self.path[-1].removesuffix("s")
                spot, later = self._with_later(values.guess([name], element, self.draft.profile), "element")
                value = f"{{ key = {later} }}" if kind == "map" else f"[{later}]"
                return spot.set_to(value, Searched.UNKNOWN_ELEMENT(self.name))
        return None

    def _unknown_blocks(self) -> Variation | None:
        """The block as a dynamic one, whose for_each is unknown until apply."""
        present = replace(self, draft=added.draft) if (added := self.added()) else self
        spot, later = present._with_later("[1]", "blocks")
        if not (item := spot.item) or item.is_dynamic or not item.is_block:
            return None
        body = item.document[item.value_start : item.end]
        dynamic = Edit(item.start, item.end, f'dynamic "{item.key}" {{\nfor_each = {later}\ncontent {body}\n}}')
        return self._variation(edits.with_edits(spot.draft, [dynamic]), Searched.UNKNOWN(self.name))

    def _with_later(self, value: str, name: str) -> tuple["Spot", str]:
        """The same spot in a twin, and a reference that gives the value only at apply."""
        twin = self.draft.twin()
        reference = twin.invent(Placeholder(value, "trigger", deferred=True), f"{self.address}.{self.name}.{name}")
        return replace(self, draft=twin), reference

    def _variation(self, twin: Draft | None, what: Assumption) -> Variation | None:
        """The twin as a variation, with what was varied protected from repairs. None if nothing differs."""
        if not twin or twin.text == self.draft.text:
            return None
        return Variation(replace(twin, on_path=twin.on_path | {self.path[-1]}), what)


def _empty_values(kind: Any) -> list[str]:
    match kind:
        case "string":
            return ['""']
        case "number":
            return ["0"]
        case "bool":
            return ["false", "true"]
        case ["list" | "set", element]:
            return ["[]", "[null]", *(f"[{it}]" for it in _empty_values(element)[:1])]
        case ["map", element]:
            return ["{}", "{ key = null }", *(f"{{ key = {it} }}" for it in _empty_values(element)[:1])]
    return ["{}"]
