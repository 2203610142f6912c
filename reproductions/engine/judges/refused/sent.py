"""A call that a stand-in recorded, as fields."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from reproductions.engine.model.observation import Call
from reproductions.engine.model.result import REFUSED_MARK
from reproductions.engine.recordings.request import WHOLE_BODY, Request
from reproductions.engine.terraform.complaints import Name
from reproductions.engine.terraform.names import words_in

MOST_LINES, LONGEST_LINE = 40, 300
_HEADER = re.compile(r"[A-Za-z][\w-]*: .*|")


def spelling(*parts: str) -> str:
    """A form that is the same for update_mask, updateMask and "update masks"."""
    return "".join(word.removesuffix("s") for part in parts for word in words_in(part))


@dataclass(frozen=True)
class Field:
    path: Name  # with no indexes
    value: str
    is_in_the_query: bool = False

    @property
    def is_blank(self) -> bool:
        return self.value in ("", "null", "[]", "{}")

    @property
    def is_zero(self) -> bool:
        """As Go leaves a value that nothing has set."""
        return self.is_blank or self.value in ("0", "0s")

    def part_named(self, name: Name) -> Name:
        """The path up to where the name ends in it. An API can put a word of its own first, as in resource.size."""
        wanted = {spelling(*name), spelling(*name[1:])} - {""}
        ends = range(len(self.path), 0, -1)
        return next((self.path[:to] for to in ends for at in range(to) if spelling(*self.path[at:to]) in wanted), ())


@dataclass(frozen=True)
class Sent:
    call: Call

    @property
    def method(self) -> str:
        """Empty where the call has a name of its own."""
        return self.call.name.partition(" ")[0] if " " in self.call.name else ""

    @property
    def target(self) -> str:
        return self.call.request.partition("\n")[0].removesuffix("?")

    @cached_property
    def body(self) -> str:
        lines = self.call.request.split("\n")[1:]
        while lines and _HEADER.fullmatch(lines[-1]):
            lines.pop()
        return "\n".join(lines)

    @cached_property
    def _pairs(self) -> list[str]:
        """Of a form, which the recorder has unquoted."""
        return re.split(r"&(?=[\w.-]+=)", self.body) if re.match(r"[\w.-]+=", self.body) else []

    @cached_property
    def _request(self) -> Request:
        body = urlencode([it.partition("=")[::2] for it in self._pairs]) or self.body
        operation = {} if self.method else {"x-amz-target": self.call.name}
        return Request.of(self.method or "POST", self.target, operation, body)

    @property
    def is_read(self) -> bool:
        return self._request.is_read

    @property
    def is_readable(self) -> bool:
        return WHOLE_BODY not in self._request.fields

    @cached_property
    def fields(self) -> list[Field]:
        return _fields(self._request)

    @cached_property
    def answered(self) -> list[Field]:
        return _fields(Request.of("GET", "", {}, body_of_answer(self.call)))

    def shown(self, refused: Field | None) -> str:
        """The request as text, without its headers. Of a long one, the part around the field."""
        lines = [f"{self.method} {self.target}" if self.method else self.call.name, *self._lines()]
        lines = [it[:LONGEST_LINE] for it in lines]
        at = _line_of(refused, lines) if refused else None
        if at is not None:
            lines[at] += REFUSED_MARK
        start = max(1, min((at or 0) - MOST_LINES // 2, len(lines) - MOST_LINES))
        before, after = ["…"] * (start > 1), ["…"] * (len(lines) > start + MOST_LINES)
        return "\n".join([lines[0], *before, *lines[start : start + MOST_LINES], *after])

    def _lines(self) -> list[str]:
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(self.body), indent=2, ensure_ascii=False).split("\n")
        return self._pairs or re.sub(r">(?=<)", ">\n", self.body).splitlines()


def body_of_answer(call: Call) -> str:
    lines = call.answer.split("\n")
    start = next((at for at, line in enumerate(lines) if not _HEADER.fullmatch(line)), len(lines))
    return "\n".join(lines[start:])


def _fields(request: Request) -> list[Field]:
    fields = []
    for name, value in request.fields.items():
        parts = re.sub(r"^\?|#\d+$", "", name).split(".")
        if path := tuple(it for it in parts if it and not it.isdigit() and it not in ("member", "entry")):
            fields.append(Field(path, value, name.startswith("?")))
    return fields


def _line_of(field: Field, lines: list[str]) -> int | None:
    if field.is_in_the_query:
        return 0
    leaf = re.compile(rf"(?<![\w-]){re.escape(field.path[-1])}(?![\w-])")
    named = [at for at, line in enumerate(lines) if at and leaf.search(line)]
    return next((at for at in named if field.value in lines[at]), named[0] if named else None)
