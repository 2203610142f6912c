"""The `name=value` fields that follow a structured entry's message."""

import codecs
import json
import re

from triage.reading.logs.entries import Entry

_QUOTED = r'"(?:[^"\\\n]++|\\.)*+"'
_FIELD = re.compile(
    rf"(?<!\S)(?P<name>[@\w.-]{{1,200}}+)=(?:(?P<block>(?:\n  \|.*+)++)|(?P<quoted>{_QUOTED})|(?P<bare>\S*+))"
)
_TRAILER = re.compile(rf": (?:[@\w.-]++=(?:{_QUOTED}|\S*+) )*timestamp=\S+ *$")
_GO_ESCAPE = re.compile(r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5}|[abfnrtv\\\"])")
# In a block, only what cannot be printed is escaped, and a backslash stands for itself.
_BLOCK_ESCAPE = re.compile(r"\\r$|(?:^|(?<=\\t)) *\\t", re.MULTILINE)


def fields_of(entry: Entry) -> dict[str, str]:
    if entry.fields is not None:
        return entry.fields
    return {found["name"]: _value(found) for found in _FIELD.finditer(entry.text)}


def message_of(entry: Entry) -> str:
    """Its text without the fields."""
    trailer = _TRAILER.search(entry.text, max(0, len(entry.text) - 1500)) if entry.is_whole else None
    return entry.text[: trailer.start()] if trailer else entry.text


def _value(found: re.Match[str]) -> str:
    if block := found["block"]:
        text = "\n".join(line[4:] for line in block[1:].split("\n"))
        return _BLOCK_ESCAPE.sub(lambda it: it[0].replace("\\t", "\t").replace("\\r", "\r"), text)
    return unquoted(found["quoted"]) if found["quoted"] else found["bare"]


def unquoted(text: str) -> str:
    """Of a Go string."""
    try:
        return str(json.loads(text))
    except ValueError:
        return _GO_ESCAPE.sub(lambda it: codecs.decode(it[0], "unicode_escape"), text[1:-1])
