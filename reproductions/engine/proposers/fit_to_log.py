"""A report's names are seldom those in its log. This edits a draft until the provider asks what the log answers."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.model.assumptions import Completed
from reproductions.engine.model.observation import Mismatch
from reproductions.engine.model.printed import Difference, Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.proposers.slots import Slot, plain, rendered_placeholders, slots_in
from reproductions.engine.recordings.logged import words_in
from reproductions.engine.recordings.request import names_an_object
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.scan import quoted
from reproductions.engine.terraform.hcl.tree import Edit, Item, addition, marked, removal, replacement, walk
from reproductions.engine.terraform.messages import HIDDEN

WHY = "from the debug log"
_VAGUE = {"name", "id"}
_PLAIN, _MAP = ("string", "number", "bool"), ["map", "string"]


@dataclass
class LogEdits:
    """One round of edits, all made against the draft as it last ran."""

    draft: Draft
    schema: Schema
    planned: list[Difference]  # in the log
    is_own_release: bool
    _edits: list[Edit] = field(default_factory=list)
    _placeholders: dict[str, Placeholder] = field(default_factory=dict)
    _entries: dict[tuple[Item, str], dict[str, str]] = field(default_factory=dict)  # to add, by block and map
    _taken: dict[object, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._slots, self._rendered = slots_in(self.draft), rendered_placeholders(self.draft)

    def done(self) -> bool:
        """Whether anything changed."""
        for (holder, name), entries in self._entries.items():
            self._add_entries(holder, name, entries)
        self.draft.placeholders |= self._placeholders
        return (bool(self._edits) and self.draft.edit(self._edits)) or bool(self._placeholders)

    def send(self, mismatch: Mismatch) -> None:
        """Edits the draft to send what the log has.

        On another release only names are fitted, as the rest may be the fix.
        """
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
        """Sets one plain argument or an entry of a map. None takes an argument out."""
        if value and (not literals.is_literal(value) or value in ("[]", "{}", "null") or HIDDEN.search(value)):
            return
        slots = [it for it in self._slots if it.argument.address == resource.address and it.path == path]
        if only_ours and not (len(slots) == 1 and self.draft.invented_behind(slots[0].argument)):
            return
        holder, described = self._described(resource, path)
        if len(slots) == 1 and value and (described.get("type") in _PLAIN or not slots[0].is_whole):
            self._set(slots[0], value)
        elif holder and described.get("type") in _PLAIN:
            self._remove(holder, path[-1], described) if value is None else self._add(holder, path[-1], value)
        elif (
            value and not slots and (outer := self._described(resource, path[:-1]))[0] and outer[1].get("type") == _MAP
        ):
            self._entries.setdefault((outer[0], path[-2]), {})[path[-1]] = value

    def _described(self, resource: Item, path: Path) -> tuple[Item | None, dict[str, Any]]:
        """The block for an argument that can be set, and its schema. Of several blocks, none is known to be meant."""
        holders = [it.body for it in walk([resource]) if it.is_block and it.path == path[:-1] and it.name != "content"]
        block = schemas.inside(self.schema, holders[0]) if path and len(holders) == 1 else None
        described = block.get("attributes", {}).get(path[-1], {}) if block else {}
        return (holders[0], described) if described.get("optional") or described.get("required") else (None, {})

    def _remove(self, holder: Item, name: str, described: dict[str, Any]) -> None:
        if (item := holder.child(name)) and described.get("optional") and self._claim(item, ""):
            self._edits.append(removal(item, f"{name} left out: the debug log has none"))
            self.draft.notes.append(Completed.NOT_IN_LOG(item.place))

    def _add(self, holder: Item, name: str, value: str) -> None:
        if not holder.child(name) and self._claim((holder, name), value):
            self._edits.append(addition(holder, marked(f"{name} = {value}", WHY)))
            # A name that is generated would be another in each run.
            self._edits += [removal(it, "the name is pinned") for it in holder.children if it.name == f"{name}_prefix"]
            self._note(f"{holder.place}.{name}", name, value)

    def _add_entries(self, holder: Item, name: str, entries: dict[str, str]) -> None:
        code, item = f"{{ {', '.join(f'{quoted(key)} = {it}' for key, it in entries.items())} }}", holder.child(name)
        if not item:
            self._edits.append(addition(holder, marked(f"{name} = {code}", WHY)))
        elif not any(isinstance(it, Slot) and it.argument is item for it in self._taken):  # or else in the next round
            self._edits.append(replacement(item, code if item.value == "{}" else f"merge({item.value}, {code})", WHY))
        for key, value in entries.items():
            self._note(f"{holder.place}.{name}.{key}", name, value)

    def _may_change(self, slot: Slot, mismatch: Mismatch) -> bool:
        is_a_name = names_an_object(mismatch.field) and slot.argument.key not in self.draft.on_path
        return self.is_own_release or is_a_name or bool(self.draft.invented_behind(slot.argument))

    def _whole(self, mismatch: Mismatch, sent: str, logged: str, slots: list[Slot]) -> bool:
        is_distinctive = len(sent) > 3 and not re.fullmatch(r"[\d.]+|true|false|null", sent)
        likeness = _likeness(mismatch.field)
        fitting = [it for it in slots if it.could_be(sent) and self._taken.get(it) in (None, _written(logged))]
        known = [it for it in fitting if any(it.parts) and (is_distinctive or names_an_object(mismatch.field))]
        named = [it for it in fitting if likeness(it.name) > 0 or (it.name == "name" and mismatch.field[0] == "/")]
        if slot := max(
            known or named, key=lambda it: (it.argument.resource is not None, likeness(it.name)), default=None
        ):
            self._set(slot, _written(logged))
            return True
        # A placeholder can be a whole list.
        for text, value in self._rendered.items():
            if is_distinctive and quoted(sent) in value and self.draft.placeholders[text].origin == "invented":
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
                self._set(slot, _written(inner))
                return True
        pieces = [re.split(r"[/:]", it) for it in (sent, logged)]
        pairs = [(a, b) for a, b in zip(*pieces, strict=True) if a != b] if len(pieces[0]) == len(pieces[1]) else []
        found = [(slot, theirs) for ours, theirs in pairs for slot in inside if slot.value == ours]
        for slot, theirs in found:
            self._set(slot, _written(theirs))
        return bool(found)

    def _by_name(self, mismatch: Mismatch) -> None:
        """What the report leaves out, or gives otherwise than the reporter ran it."""
        for resource in self.draft.subjects:
            if len(paths := set(self._paths_for(mismatch, resource))) == 1:
                self.give(resource, paths.pop(), None if mismatch.logged is None else _written(mismatch.logged))

    def _paths_for(self, mismatch: Mismatch, resource: Item) -> list[Path]:
        names = [it for it in mismatch.field.split(".") if not it.isdigit() and it != "member"] or [""]
        blocks = ((it, schemas.inside(self.schema, it) or {}) for it in walk([resource]) if it.is_block)
        types = {
            (*it.path, name): own.get("type")
            for it, block in blocks
            for name, own in block.get("attributes", {}).items()
        }
        maps = [
            (*it, ".".join(names[1:])) for it in types if types[it] == _MAP and words_in(it[-1]) == words_in(names[0])
        ]
        same = [it for it in types if words_in(it[-1]) == words_in(names[-1]) and (len(it) > 1 or len(names) < 3)]
        is_its_name = len(names) == 1 and words_in(names[0])[-1:] == ["name"] and not resource.child("name")
        likeness = _likeness(mismatch.field)
        planned = [
            it.path for it in self.planned if plain(it.after or "") == mismatch.logged and likeness(it.path[-1]) > 0
        ]
        found: list[Path] = (maps if names[1:] else []) or same or planned
        return found or ([("name",)] if is_its_name else [])

    def _set(self, slot: Slot, value: str) -> None:
        argument = slot.argument
        if argument.document[slot.start : slot.end] != value and self._claim(slot, value):
            self._edits.append(
                replacement(argument, value, WHY) if slot.is_whole else Edit(slot.start, slot.end, value)
            )
            self._note(".".join([argument.address, *slot.path]), argument.key, value)

    def _claim(self, what: object, value: str) -> bool:
        is_free = what not in self._taken
        self._taken.setdefault(what, value)
        return is_free

    def _note(self, place: str, name: str, value: str) -> None:
        self.draft.added.pop(name, None)
        self.draft.notes = [it for it in self.draft.notes if (it.kind, it.details[:1]) != (Completed.VALUE, (place,))]
        self.draft.notes.append(Completed.VALUE(place, value[:200], WHY))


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
