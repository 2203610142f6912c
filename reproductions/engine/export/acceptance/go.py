"""Pieces of Go source, laid out as gofmt leaves them."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

Lines = list[str]
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}


def string(text: str) -> str:
    """A Go string on one line. What cannot be seen is escaped, so that the text cannot pass for code."""
    # Go has no surrogates.
    text = re.sub(r"[\ud800-\udfff]", "\ufffd", text)
    return '"' + "".join(_ESCAPES.get(it) or (it if it.isprintable() else _escaped(it)) for it in text) + '"'


def _escaped(character: str) -> str:
    return f"\\u{code:04x}" if (code := ord(character)) <= 0xFFFF else f"\\U{code:08x}"


def byte_string(data: bytes) -> str:
    return '"' + "".join(f"\\x{it:02x}" for it in data) + '"'


def raw(text: str) -> str:
    """A Go string between backticks, as far as it can be. Those hold no backtick or carriage return."""
    runs = groupby(text, key=lambda it: it in "\n\t" or (it.isprintable() and it != "`"))
    return " + ".join(f"`{''.join(run)}`" if is_plain else string("".join(run)) for is_plain, run in runs) or '""'


def braced(opening: str, lines: Iterable[str], closing: str = "}") -> Lines:
    return [opening, *(line and f"\t{line}" for line in lines), closing]


def fields(values: Mapping[str, str | Lines]) -> Lines:
    """A struct's fields. gofmt aligns the values of neighbouring one-line fields, so those come first."""
    short = {name: value for name, value in values.items() if isinstance(value, str)}
    width = max(map(len, short), default=0) + 2
    lines = [f"{name}:".ljust(width) + f"{value}," for name, value in short.items()]
    for name, value in values.items():
        if not isinstance(value, str):
            lines += [f"{name}: {value[0]}", *value[1:-1], f"{value[-1]},"]
    return lines


def imports(*groups: Iterable[str]) -> Lines:
    """The import block. Each entry is a path, or a name and a path with a space between."""
    lines: Lines = []
    for group in groups:
        named = sorted((it.rpartition(" ") for it in set(group)), key=lambda it: it[2])
        lines += [*(f'{name} "{path}"'.lstrip() for name, _, path in named), ""]
    return braced("import (", lines[:-1], ")")


def camel(text: str) -> str:
    return "".join(word.capitalize() for word in re.findall(r"[A-Za-z0-9]+", text))
