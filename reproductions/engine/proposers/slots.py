"""The single values in a draft that a request could have come from, and what each would look like there."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.printed import Path
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.scan import closing, mask
from reproductions.engine.terraform.hcl.tree import Item, walk

ANYTHING = None
Parts = list[str | None]
DEEPEST = 6


@dataclass(frozen=True)
class Slot:
    """An argument's value, or an element of the list or map that it is written as."""

    argument: Item
    path: Path
    start: int
    end: int
    parts: tuple[str | None, ...]  # of its value. ANYTHING stands for what only Terraform could work out

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def is_whole(self) -> bool:
        return (self.start, self.end) == (self.argument.value_start, self.argument.end)

    @property
    def value(self) -> str | None:
        return None if ANYTHING in self.parts else "".join(filter(None, self.parts))

    def could_be(self, text: str) -> bool:
        if self.value is not None:
            return self.value.lower() == text.lower()
        first, last = self.parts[0] or "", self.parts[-1] or ""
        return text.startswith(first) and text.endswith(last) and all(it in text for it in self.parts if it)


def slots_in(draft: Draft) -> list[Slot]:
    known = _known_values(draft)
    arguments = [it for it in walk(draft.subjects) if not it.is_block and schemas.is_described(it)]
    arguments += [it for block in draft.items if block.name == "provider" for it in block.children if not it.is_block]
    return [slot for it in arguments for slot in _slots(it, it.path, it.value_start, it.end, known)]


def rendered_placeholders(draft: Draft) -> dict[str, str]:
    return {text: values.filled(it.value, at, False) for at, (text, it) in enumerate(draft.placeholders.items())}


def _known_values(draft: Draft) -> dict[str, str]:
    known = rendered_placeholders(draft)
    for block in draft.items:
        if block.name == "locals":
            known |= {f"local.{it.name}": it.value for it in block.children}
        elif block.name == "variable" and (default := block.child("default")):
            known[block.address] = default.value
    return known


def _slots(argument: Item, path: Path, start: int, end: int, known: dict[str, str]) -> Iterator[Slot]:
    text = argument.document[start:end]
    if (spans := literals.element_spans(text)) is None:
        yield Slot(argument, path, start, end, tuple(_parts(text, known, DEEPEST)))
    for first, last in spans or ():
        key = re.match(r"[^=:]+[=:]\s*", mask(text[first:last])) if text.startswith("{") else None
        inner = (*path, literals.key_of(text[first:last])) if key else path
        yield from _slots(argument, inner, start + first + (key.end() if key else 0), start + last, known)


def _parts(expression: str, known: dict[str, str], depth: int) -> Parts:
    if literals.is_literal(expression):
        return [plain(expression)]
    if depth and expression in known:
        return _parts(known[expression], known, depth - 1)
    code = mask(expression)
    if not (depth and re.fullmatch(r'"[^\n]*"', code) and "%{" not in expression):
        return [ANYTHING]
    parts: Parts = []
    at = 1
    while (opening := code.find("(", at)) > 0 and (end := closing(code, opening)):
        inner = _parts(expression[opening + 1 : end].strip(), known, depth - 1)
        parts += [plain(f'"{expression[at : opening - 1]}"'), *inner]
        at = end + 1
    return [it for it in [*parts, plain(f'"{expression[at:-1]}"')] if it != ""][:50] or [""]


def plain(literal: str) -> str:
    """A value of HCL or of a plan, as a request would have it."""
    with suppress(ValueError):
        return str(json.loads(literal)) if literal.startswith('"') else literal
    return literal.strip('"')
