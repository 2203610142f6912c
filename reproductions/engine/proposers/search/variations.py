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
from reproductions.engine.terraform.hcl.tree import Item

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

    def _of_a_block(self) -> Iterator[Variation | None]:
        yield self._bare_block()
        yield self.removed()
        inner = schemas.paths(schemas.nested(self._around, self.path[-1]) or {}, 0)
        spots = sorted((replace(self, path=self.path + it) for it in inner), key=lambda spot: not spot.item)
        each = [spot.variations() for spot in spots[:MOST_INSIDE] if not spot.is_block or spot.item is None]
        for _ in range(2):
            yield from (next(it, None) for it in each)
        yield from self.resized()

    def _of_an_argument(self) -> Iterator[Variation | None]:
        for value in values_in_the_thread(self.context, self.path[-1]):
            yield self.set_to(value, Searched.VALUE(self.name, value))
        yield self.added()
        yield self.removed()
        # To a provider, null is the same as absent.
        for value in _empty_values(values.type_of(self._argument)):
            yield self.set_to(value, Searched.VALUE(self.name, value))
        yield self._unknown()
        yield from self.resized()

    def _unknown(self) -> Variation | None:
        written = self.item.value if self.item else ""
        guess = values.guess([self.path[-1]], values.type_of(self._argument), self.draft.profile)
        known = self.draft.placeholders[written].value if written in self.draft.placeholders else guess
        twin = self.draft.twin()
        later = Placeholder(written if literals.is_literal(written) else known, "trigger", deferred=True)
        reference = twin.invent(later, f"{self.address}.{self.name}.later")
        return replace(self, draft=twin).set_to(reference, Searched.UNKNOWN(self.name))

    def _variation(self, twin: Draft | None, what: Assumption) -> Variation | None:
        """Repairs must leave what was varied alone."""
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
