"""A report's names are seldom those in its log. This edits a draft until the provider asks what the log answers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from reproductions.engine import schema as schemas
from reproductions.engine.complete.draft import Draft, Placeholder
from reproductions.engine.hcl import literals
from reproductions.engine.hcl.scan import quoted
from reproductions.engine.hcl.tree import Edit, Item, addition, marked, removal, replacement, walk
from reproductions.engine.messages import HIDDEN
from reproductions.engine.replay.logged import words_in
from reproductions.engine.replay.request import names_an_object
from reproductions.engine.replay.slots import Slot, plain, rendered_placeholders, slots_in
from reproductions.engine.types import Difference, Mismatch, Path, Schema

WHY = "from the debug log"
_VAGUE = {"name", "id"}


@dataclass
class Fitting:
    """One round of edits, all made against the draft as it last ran."""

    draft: Draft
    schema: Schema
    planned: list[Difference]  # in the log
    is_own_release: bool
    _edits: list[Edit] = field(default_factory=list)
    _placeholders: dict[str, Placeholder] = field(default_factory=dict)
    _taken: dict[object, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._slots, self._rendered = slots_in(self.draft), rendered_placeholders(self.draft)

    def done(self) -> bool:
        """Whether anything changed."""
        self.draft.placeholders |= self._placeholders
        return (bool(self._edits) and self.draft.edit(self._edits)) or bool(self._placeholders)

    def send(self, mismatch: Mismatch) -> None:
        """On another release than the log's, a mismatch may be the fix itself, so only names are fitted there."""
        sent, logged = mismatch.sent, mismatch.logged
        if logged and HIDDEN.search(logged):
            return
        slots = [it for it in self._slots if self._may_change(it, mismatch)]
        if (
            sent
            and logged is not None
            and (self._whole(mismatch, sent, logged, slots) or self._part(sent, logged, slots))
        ):
            return
        if self.is_own_release:
            self._by_name(mismatch)

    def give(self, resource: Item, path: Path, value: str | None, only_ours: bool = False) -> None:
        """Sets one plain argument, or with None takes it out. Of several blocks, it cannot be known which is meant."""
        holders = [it.body for it in walk([resource]) if it.is_block and it.path == path[:-1] and it.name != "content"]
        described = (schemas.inside(self.schema, holders[0]) or {}).get("attributes", {}) if len(holders) == 1 else {}
        argument = described.get(path[-1], {})
        if argument.get("type") not in ("string", "number", "bool") or not (
            argument.get("optional") or argument.get("required")
        ):
            return
        item, place = holders[0].child(path[-1]), ".".join([resource.address, *path])
        if (only_ours and not (item and self.draft.invented_behind(item))) or (item and item.value == value):
            return
        if value is None and item and argument.get("optional") and self._claim(place, ""):
            self._edits.append(removal(item, f"{item.key} left out: the debug log has none"))
            self.draft.notes.append(f"{place} was left out, because the debug log has none.")
        elif value and literals.is_literal(value) and not HIDDEN.search(value) and self._claim(place, value):
            self._edits.append(
                replacement(item, value, WHY) if item else addition(holders[0], marked(f"{path[-1]} = {value}", WHY))
            )
            # A name that was generated would be another in each run.
            self._edits += [
                removal(it, "the name is pinned") for it in holders[0].children if it.name == f"{path[-1]}_prefix"
            ]
            self._note(place, path[-1], value)

    def _may_change(self, slot: Slot, mismatch: Mismatch) -> bool:
        is_a_name = names_an_object(mismatch.field) and slot.argument.key not in self.draft.on_path
        return self.is_own_release or is_a_name or bool(self.draft.invented_behind(slot.argument))

    def _whole(self, mismatch: Mismatch, sent: str, logged: str, slots: list[Slot]) -> bool:
        is_telling = len(sent) > 3 and not re.fullmatch(r"[\d.]+|true|false|null", sent)
        likeness = _likeness(mismatch.field)
        fitting = [it for it in slots if it.could_be(sent) and self._taken.get(it, logged) == logged]
        known = [it for it in fitting if any(it.parts) and (is_telling or names_an_object(mismatch.field))]
        named = [it for it in fitting if likeness(it.name) > 0 or (it.name == "name" and mismatch.field[0] == "/")]
        if slot := max(
            known or named, key=lambda it: (it.argument.resource is not None, likeness(it.name)), default=None
        ):
            self._set(slot, logged)
            return True
        # A placeholder can be a whole list.
        for text, value in self._rendered.items():
            if is_telling and quoted(sent) in value and self.draft.placeholders[text].origin == "invented":
                self._placeholders[text] = Placeholder(value.replace(quoted(sent), quoted(logged)), "logged")
                return True
        return False

    def _part(self, sent: str, logged: str, slots: list[Slot]) -> bool:
        """The provider built the field around a value, as in an ARN or projects/NAME."""
        inside = sorted(
            (it for it in slots if len(it.value or "") > 3 and (it.value or "") in sent),
            key=lambda it: -len(it.value or ""),
        )
        for slot in inside:
            if (inner := changed_part(sent, logged, slot.value or "")) and inner != slot.value:
                self._set(slot, inner)
                return True
        pieces = [re.split(r"[/:]", it) for it in (sent, logged)]
        pairs = [(a, b) for a, b in zip(*pieces, strict=True) if a != b] if len(pieces[0]) == len(pieces[1]) else []
        found = [(slot, theirs) for ours, theirs in pairs for slot in inside if slot.value == ours]
        for slot, theirs in found:
            self._set(slot, theirs)
        return bool(found)

    def _by_name(self, mismatch: Mismatch) -> None:
        """What the report leaves out, or gives otherwise than the reporter ran it."""
        names = [it for it in mismatch.field.split(".") if not it.isdigit()]
        for resource in self.draft.subjects:
            block = schemas.inside(self.schema, resource) or {}
            maps = [name for name, it in block.get("attributes", {}).items() if it.get("type") == ["map", "string"]]
            if (name := next((it for it in maps if words_in(it) == words_in(names[0])), None)) and names[1:]:
                key = mismatch.field.removeprefix(f"{names[0]}.").removeprefix("member.")
                self._add_entry(resource, name, key, mismatch)
                continue
            paths = [
                (*it.path, name)
                for it in walk([resource])
                if it.is_block
                for name in (schemas.inside(self.schema, it) or {}).get("attributes", {})
            ]
            wanted = words_in(names[-1])
            found = [it for it in paths if words_in(it[-1]) == wanted and (len(it) > 1 or len(names) < 3)]
            found = found or [
                it
                for it in paths
                if it == ("name",) and wanted[-1:] == ["name"] and len(names) == 1 and not resource.child("name")
            ]
            found = found or [
                it.path
                for it in self.planned
                if plain(it.after or "") == mismatch.logged and _likeness(mismatch.field)(it.path[-1]) > 0
            ]
            if len(set(found)) == 1:
                self.give(resource, found[0], None if mismatch.logged is None else _written(mismatch.logged))

    def _add_entry(self, resource: Item, name: str, key: str, mismatch: Mismatch) -> None:
        """One a round, since each rewrites the whole map. A provider's default tags come this way."""
        if mismatch.logged is None or mismatch.sent is not None:
            return
        item, entry = resource.child(name), f"{quoted(key)} = {quoted(mismatch.logged)}"
        entries = self._taken[resource, name] = ", ".join(filter(None, [self._taken.get((resource, name)), entry]))
        self._edits = [it for it in self._edits if f"{WHY}: {name}" not in it.text]
        value, why = f"merge({item.value}, {{ {entries} }})" if item else f"{{ {entries} }}", f"{WHY}: {name}"
        self._edits.append(
            replacement(item, value, why) if item else addition(resource, marked(f"{name} = {value}", why))
        )
        self._note(f"{resource.address}.{name}.{key}", name, quoted(mismatch.logged))

    def _set(self, slot: Slot, logged: str) -> None:
        argument, value = slot.argument, _written(logged)
        if not self._claim(slot, logged):
            return
        is_whole = (slot.start, slot.end) == (argument.value_start, argument.end)
        self._edits.append(replacement(argument, value, WHY) if is_whole else Edit(slot.start, slot.end, value))
        self._note(argument.place if is_whole else f"A value in {argument.place}", argument.key, value)

    def _claim(self, what: object, value: str) -> bool:
        is_free = what not in self._taken
        self._taken.setdefault(what, value)
        return is_free

    def _note(self, place: str, name: str, value: str) -> None:
        self.draft.added.pop(name, None)
        stale = f"{place} is " if not place.startswith("A value") else "\0"
        self.draft.notes = [it for it in self.draft.notes if not (it.startswith(stale) and it.endswith(f"({WHY})."))]
        self.draft.notes.append(f"{place} is {value[:200]} ({WHY}).")


def changed_part(sent: str, logged: str, ours: str) -> str | None:
    """What the log has in place of our value, if all around it is the same."""
    before, _, after = sent.partition(ours)
    is_alike = ours in sent and logged.startswith(before) and logged.endswith(after)
    return logged[len(before) : len(logged) - len(after)] if is_alike else None


def _written(value: str) -> str:
    return value if re.fullmatch(r"-?[1-9]\d{0,8}|0|true|false", value) else quoted(value)


def _likeness(field_name: str) -> Callable[[str], float]:
    """How much an argument's name is like the field's. It is above zero if they share a word."""
    theirs = set(words_in(".".join([it for it in field_name.split(".") if not it.isdigit()][-2:])))

    def likeness(name: str) -> float:
        ours = set(words_in(name))
        return len(ours & theirs - _VAGUE) + 0.5 * len(ours & theirs & _VAGUE) - 0.1 * len(ours - theirs - _VAGUE)

    return likeness
