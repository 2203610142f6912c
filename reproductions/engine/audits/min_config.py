"""The least configuration of one resource, as a value for each path. It is written out, and never parsed."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from zlib import crc32

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.probes import UNKNOWN_INPUT, Probe
from reproductions.engine.model.printed import Path
from reproductions.engine.model.profile import Profile, profile_for
from reproductions.engine.model.toolchain import Toolchain
from reproductions.engine.reproduce.releases import SUPPLIED_BUILD
from reproductions.engine.terraform import values
from reproductions.engine.terraform.changes import is_within

_BRACKETS = {"single": ("{", "}"), "list": ("[{", "}]"), "set": ("[{", "}]"), "map": ("{ example = {", "} }")}


@dataclass(frozen=True, eq=False)
class Subject:
    """A resource type on one release."""

    resource: str
    root: Field
    toolchain: Toolchain
    state_version: int = 0
    given: dict[Path, str] = field(default_factory=dict)  # values to start from

    @property
    def profile(self) -> Profile:
        return profile_for(self.toolchain.provider)

    @property
    def release(self) -> str:
        return SUPPLIED_BUILD if self.toolchain.provider_binary else self.toolchain.provider_version

    def guess(self, field: Field) -> str:
        return self.given.get(field.path) or filled(values.guess([field.name], field.type, self.profile), field)


def filled(template: str, field: Field, second_set: bool = False) -> str:
    """The template with values. Values differ by path, so that an error which quotes one tells which it is about."""
    return values.filled(template, crc32(field.dotted.encode()), second_set)


@dataclass(frozen=True, eq=False)
class Draft:
    subject: Subject
    values: dict[Path, str] = field(default_factory=dict)  # HCL, or "" for what holds other fields

    def with_(self, field: Field, value: str = "") -> "Draft":
        """Also what is around it, and what those require. With no value given, one that it has is kept."""
        draft = self
        if field.path not in self.values:
            around = self.subject.root.at(field.path[:-1]) if field.path else None
            draft = draft.with_(around) if around else draft
            value = value or draft.values.get(field.path) or (self.subject.guess(field) if field.is_value else "")
            draft = replace(draft, values=draft.values | {field.path: value})
            for child in field.arguments:
                draft = draft.with_(child) if child.is_required else draft
        return replace(draft, values=draft.values | {field.path: value}) if value else draft

    def without(self, field: Field) -> "Draft":
        return replace(self, values={path: it for path, it in self.values.items() if not is_within(path, field.path)})

    def has_unknown_around(self, field: Field) -> bool:
        """The older SDK validates nothing in a top-level block that holds an unknown value."""
        return any(it == UNKNOWN_INPUT for path, it in self.values.items() if path[:1] == field.path[:1])

    @cached_property
    def probe(self) -> Probe:
        return Probe(self.subject.toolchain, self.subject.resource, "".join(f"{it}\n" for _, it in self._lines))

    def field_at(self, line: int | None) -> Field:
        """Its first line opens the resource."""
        return self._lines[line - 2][0] if line and 2 <= line < len(self._lines) + 2 else self.subject.root

    @cached_property
    def _lines(self) -> list[tuple[Field, str]]:
        return list(self._written(self.subject.root))

    def _written(self, holder: Field) -> Iterator[tuple[Field, str]]:
        present = [it for it in holder.children.values() if it.path in self.values]
        width, indent = max((len(it.name) for it in present if it.is_value), default=0), "  " * (len(holder.path) + 1)
        for it in sorted(present, key=lambda it: not it.is_value):
            if it.is_value:
                yield it, f"{indent}{it.name:{width}} = {self.values[it.path]}"
                continue
            if it.is_block and (holder.is_block or not holder.path):
                opening, closing = '"example" {' if it.nesting == "map" else "{", "}"
            else:
                opening, closing = "= " + _BRACKETS[it.nesting][0], _BRACKETS[it.nesting][1]
            for _ in range(it.described.get("min_items") or 1):
                yield it, f"{indent}{it.name} {opening}"
                yield from self._written(it)
                yield it, f"{indent}{closing}"
