"""The two versions of a configuration that a pasted plan lies between."""

from collections.abc import Iterable
from dataclasses import dataclass

from reproductions.engine.drafts import edits, marks
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.assumptions import Acted
from reproductions.engine.model.printed import Difference, Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers.places import Place, places_at
from reproductions.engine.proposers.told_edits import Pair
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import is_within
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Item, addition, marked
from reproductions.engine.terraform.messages import REDACTION

MOST_DIFFERENCES = 30


def between(draft: Draft, differences: Iterable[Difference], schema: Schema, of_several: bool) -> Pair | None:
    """The pasted configuration can be either version, so each is made to hold its side of the plan."""
    usable = [it for it in differences if all(map(_is_usable, (it.before, it.after)))][:MOST_DIFFERENCES]
    reverse = [Difference(it.path, it.after, it.before) for it in usable]
    before, after = (_Side(draft, schema, it, of_several).made() for it in (reverse, usable))
    if not edits.altered(before.subjects, after.subjects):
        return None
    names = ", ".join(dict.fromkeys(it.path[0] for it in usable))
    return Pair(before, after, Acted.AS_PLANNED(names), is_stated=True)


def holding(draft: Draft, differences: Iterable[Difference], schema: Schema) -> Draft:
    """The draft, with the values that the plan ends in."""
    usable = [it for it in differences if _is_usable(it.after)][:MOST_DIFFERENCES]
    return _Side(draft, schema, usable, of_several=False).made()


def _is_usable(value: str | None) -> bool:
    return value is None or (literals.is_literal(value) and not REDACTION.search(value))


@dataclass
class _Side:
    """Takes a draft to where some differences end."""

    draft: Draft
    schema: Schema
    differences: list[Difference]
    of_several: bool  # the words tell of one among several, so a side is never left with none

    def made(self) -> Draft:
        done: list[Path] = []
        for path in dict.fromkeys(it.path for it in self.differences):
            if not any(is_within(path, it) for it in done) and (place := self._place(path)):
                own = (*place.holder.path, place.name)
                described = schemas.inside(self.schema, place.holder) or {}
                inner = [it for it in self.differences if is_within(it.path, own)]
                if schemas.nested(described, place.name) and not (place.item and not place.item.is_block):
                    if self._block(place, own, inner):
                        done.append(own)
                else:
                    self._argument(place, own, inner, described["attributes"][place.name])
                    done.append(own)
        return self.draft

    def _place(self, path: Path) -> Place | None:
        return next(iter(places_at(self.draft, [path], self.schema)), None)

    def _use(self, twin: Draft | None) -> None:
        self.draft = twin or self.draft

    def _block(self, place: Place, own: Path, inner: list[Difference]) -> bool:
        """Whether what is inside it is dealt with too."""
        whole = [it for it in inner if it.path == own]
        gained = sum(it.after is not None for it in whole) - sum(it.before is not None for it in whole)
        if gained < 0:
            if place.item and not (self.of_several and len(edits.siblings(place.item)) == 1):
                self._use(edits.without(self.draft, [self._likeliest(place, inner)]))
        elif not place.item:
            code = marked(f"{place.name} {{", marks.FROM_PLAN) + "\n}"
            self._use(edits.with_edits(self.draft, [addition(place.holder.body, code)]))
        return gained < 0 or (gained > 0 and place.item is not None)

    def _likeliest(self, place: Place, inner: list[Difference]) -> Item:
        assert place.item
        alike = reversed(edits.siblings(place.item))
        return max(alike, key=lambda block: sum(bool(it.before and it.before in block.text) for it in inner))

    def _argument(self, place: Place, own: Path, inner: list[Difference], described: dict[str, object]) -> None:
        kind = described.get("type")
        if (
            not (described.get("required") or described.get("optional"))
            or place.name.endswith("_all")
            or own == ("id",)
        ):
            return
        if isinstance(kind, list) and kind[0] in ("list", "set", "map"):
            value = self._collection(place, "{}" if kind[0] == "map" else "[]", own, inner)
        elif inner[0].path == own:
            value = next((it.after for it in inner if it.after not in (None, "null")), None)
        else:
            return  # a part of a JSON document
        if value is None:
            self._use(edits.without(self.draft, [place.item]) if place.item else None)
        elif place.item:
            self._use(edits.with_value(self.draft, place.item, value))
        else:
            self._use(edits.with_added(self.draft, place.holder, place.name, value, self.schema))

    def _collection(self, place: Place, empty: str, own: Path, inner: list[Difference]) -> str | None:
        parts = (literals.elements(place.item.value) if place.item else None) or []
        for it in (it for it in inner if "{}" not in (it.before, it.after)):
            if empty == "[]":
                parts = [part for part in parts if part not in (it.before, it.after)]
                parts += [it.after] if it.after and it.after != "null" else []
            elif key := ".".join(it.path[len(own) :]):
                parts = [part for part in parts if literals.key_of(part) != key]
                if it.after not in (None, "null"):
                    parts.append(f"{quoted(key)} = {it.after}")
        is_unset = any(it.path == own and it.before == "{}" and it.after is None for it in inner)
        return None if is_unset else literals.joined(empty, parts)
