"""Makes a draft valid. A schema has no validators and no rules between arguments, so they are learnt from errors."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from reproductions.engine.audits.fields import Field
from reproductions.engine.audits.min_config import Draft, filled
from reproductions.engine.audits.probes import UNKNOWN_INPUT, Answer, Inquiry, ask
from reproductions.engine.model.printed import Diagnostic, Path
from reproductions.engine.model.text import one_line
from reproductions.engine.terraform import values
from reproductions.engine.terraform.changes import is_within
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.messages import is_about_absence, is_about_combination, path_of, refusal_in

MOST_ROUNDS, MOST_GUESSES = 14, 6
# For a pattern that no remedy knows, or a rule that is not spelt out.
_LAST_RESORTS = ('"example"', '"/example"', '"10"')
# Unmarked words are left out, since "name" and "value" are also English.
_NAMES = re.compile(
    r"""`([^`]*)`|"([^"]*)"|'([\w.]+)'|(?<!\w)\[(.*)\]|(\w+[_.]\S+)"""
    r"|(?:conflicts with|Block|Attribute|value for(?: argument)?|expected(?: \w+ of)?) (\w\S*)"
)
_DEMAND = re.compile(r"(?i)\b(?:is|are) required\b|must (?:also )?(?:be )?(?:set|provide|specif|configure|define)")
_RIVALRY = re.compile(r"(?i)attributes specified when|(?:can ?not|must not|can only) be (?:set|used|specified|config)")
_LISTED = re.compile(r"(?i)(?:one of|either|(?:valid|allowed|possible) (?:values|types) are):? ([^\[\n].*)")
_CHOICE = r"(?!or\b|and\b|the\b)\b\w[\w.-]*\w"
_TOO_FEW = re.compile(r"requires (\d+) item min|(?:at least|between) (\d+) (?:and \d+ )?elements")


@dataclass(frozen=True)
class Settled:
    draft: Draft
    answer: Answer


def is_demand(error: Diagnostic) -> bool:
    return not is_rivalry(error) and (is_about_absence(error) or _says(_DEMAND, error))


def is_rivalry(error: Diagnostic) -> bool:
    return is_about_combination(error) or (_says(_RIVALRY, error) and "No attribute" not in error.message)


def is_too_many(error: Diagnostic, present: list[Field]) -> bool:
    """Whether several of an "exactly one of" group are set. The error reads the same when none is."""
    return "xactly one" in error.message and sum(it.is_value for it in present) > 1


def _says(pattern: re.Pattern[str], error: Diagnostic) -> bool:
    is_about_a_value = refusal_in(error) or "Inappropriate value" in error.message
    return not is_about_a_value and bool(pattern.search(one_line(error.message)))


def named_in(error: Diagnostic, draft: Draft) -> list[Field]:
    """The field that an error points at comes last. A bare name is looked for from there outwards."""
    pointed, root, found = draft.field_at(error.line), draft.subject.root, []
    for word in re.split(r"[ ,]", " ".join(map("".join, _NAMES.findall(one_line(error.message)[:3000])))):
        if path := path_of(word):
            near = [(*pointed.path[:depth], path[-1]) for depth in range(len(pointed.path), -1, -1)]
            found += [it for it in map(root.at, ([path] if len(path) > 1 else []) + near) if it and it.is_settable][:1]
    return list(dict.fromkeys([*found, *([pointed] if pointed.path else [])]))


def refused_by(error: Diagnostic, draft: Draft) -> Field | None:
    """The value that an error is about. In a set, and with an old SDK, it points only at a block around it."""
    pointed = draft.field_at(error.line)
    if pointed.is_value:
        # Deep in a resource, the older SDK can point at the last value of the block.
        beside = [it for it in named_in(error, draft) if it.is_value and f".{it.name}" in error.message]
        return next((it for it in beside if it.path in draft.values and pointed not in beside), pointed)
    inside = [it for path in draft.values if is_within(path, pointed.path) and (it := draft.subject.root.at(path))]
    candidates = [it for it in inside if it.is_value and draft.values[it.path] != UNKNOWN_INPUT]
    named = [it for it in named_in(error, draft) if it in candidates]
    quoted = [it for it in candidates if len(text := draft.values[it.path].strip('["]')) > 4 and text in error.message]
    return next(iter(named or quoted or candidates * (len(candidates) == 1 and bool(pointed.path))), None)


def settle(
    draft: Draft,
    kept: Field,
    command: Literal["validate", "plan"] = "validate",
    unknowns: bool = False,
    avoid: str | None = None,
    is_pinned: bool = False,
) -> Inquiry[Settled]:
    """Mends the draft until it is valid, or cannot be mended further.

    `kept` stays, never with the value to `avoid`, and if it `is_pinned` with the one it has.
    """
    mender = _Mender(draft, kept, unknowns, is_pinned)
    mender.tried[kept.path] += filter(None, [avoid])
    for rounds_left in reversed(range(MOST_ROUNDS)):
        draft = mender.draft
        answer = yield from ask(replace(draft.probe, command=command))
        if not rounds_left or mender.mend(answer.errors).values == draft.values:
            break
    return Settled(draft, answer)


@dataclass
class _Mender:
    draft: Draft
    kept: Field
    unknowns: bool
    is_pinned: bool
    tried: dict[Path, list[str]] = field(default_factory=lambda: defaultdict(list))
    dropped: set[Path] = field(default_factory=set)

    def mend(self, errors: tuple[Diagnostic, ...]) -> Draft:
        """The draft with each error mended. One whose fields an earlier mend has changed is passed over."""
        asked = self.draft
        for error in errors:
            is_presence = is_demand(error) or is_rivalry(error)
            fields = named_in(error, asked) if is_presence else [it for it in [refused_by(error, asked)] if it]
            if any(asked.values.get(it.path) != self.draft.values.get(it.path) for it in fields):
                continue
            if is_presence:
                self._rearrange(fields, error)
            elif fields and not (self.is_pinned and fields[0] is self.kept):
                self._advance(fields[0], error)
            elif not fields and _TOO_FEW.search(error.message):
                self._fill(asked.field_at(error.line))
        return self.draft

    def _rearrange(self, fields: list[Field], error: Diagnostic) -> None:
        present = [it for it in fields if it.path in self.draft.values]
        missing = [it for it in fields if it not in present and it.path not in self.dropped]
        wants_one = bool(re.search(r"(?i)\bone\b|\bor\b", error.message))
        if missing and is_demand(error) and not (wants_one and is_too_many(error, present)):
            # A plain argument takes fewer guesses than a block.
            for it in sorted(missing, key=lambda it: not it.is_value)[: 1 if wants_one else None]:
                self.draft = self.draft.with_(it)
        else:
            self._drop([it for it in present if not any(is_within(o.path, it.path) for o in fields if o is not it)])

    def _fill(self, block: Field) -> None:
        """The SDK does not count a block that holds nothing."""
        for it in [it for it in block.arguments if it.path not in {*self.draft.values, *self.dropped}][:1]:
            self.draft = self.draft.with_(it)

    def _drop(self, fields: list[Field]) -> None:
        if found := next(filter(self._can_go, fields), None):
            self.dropped.add(found.path)
            self.draft = self.draft.without(found)

    def _can_go(self, field: Field) -> bool:
        return not field.is_required and not is_within(self.kept.path, field.path)

    def _advance(self, field: Field, error: Diagnostic) -> None:
        tried = self.tried[field.path]
        tried.append(self.draft.values[field.path])
        untried = [it for it in self._suggested(field, error) if it not in tried]
        around = [
            it for depth in range(len(field.path), 0, -1) if (it := self.draft.subject.root.at(field.path[:depth]))
        ]
        may_be_unknown = self.unknowns and field is not self.kept and UNKNOWN_INPUT not in tried
        would_hide = field.path[:1] == self.kept.path[:1] and any(map(self._can_go, around))
        if untried and len(tried) <= MOST_GUESSES:
            self.draft = self.draft.with_(field, untried[0])
        elif may_be_unknown and not would_hide:
            self.draft = self.draft.with_(field, UNKNOWN_INPUT)
        else:
            self._drop(around)

    def _suggested(self, field: Field, error: Diagnostic) -> Iterator[str]:
        value = self.draft.values[field.path]
        if (few := _TOO_FEW.search(error.message)) and (parts := literals.elements(value)):
            while len(parts) < min(int(few[1] or few[2]), 10):
                parts.append(literals.varied(parts[-1]) or parts[-1])
            yield literals.joined(value, parts)
        if field.type == "bool":
            yield "false"
        around = {"list": "[{}]", "set": "[{}]", "map": "{{ example = {} }}"}.get(field.nesting, "{}")
        remedies = list(values.remedies(error, self.draft.subject.profile))
        remedies += [f'"{it}"' for listed in _LISTED.findall(error.message) for it in re.findall(_CHOICE, listed)[:2]]
        for second_set in (False, True):
            yield from (around.format(filled(it, field, second_set)) for it in remedies)
        yield from (around.format(it) for it in _LAST_RESORTS if "string" in str(field.type))
