"""An HTTP request in the form in which two are compared. It uses only the standard library."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit
from xml.etree import ElementTree

Fields = Iterator[tuple[str, str]]
Mismatch = tuple[str, str | None, str | None]  # the field, as sent, as logged
WHOLE_BODY = "(body)"
# The verb stands alone or starts a name in camel case. "checkouts" and "test-file" are things.
_READS = re.compile(
    r"(?i:(?:batch)?(?:describe|get|list|search|lookup|query|scan|head|test|check|fetch))(?:$|(?<=[a-z])[A-Z])"
)
_REPEAT = re.compile(r"#\d+$")  # ends the name of a field's second value, and so on
_NAMES_AN_OBJECT = re.compile(r"(?i)/.*|\(host\)|[^.]*(?:name|id|identifier|arn|url)")


@dataclass(frozen=True)
class Request:
    method: str
    host: str  # empty on loopback, where a setting sends what would have gone to any host
    segments: tuple[str, ...]
    operation: str
    fields: dict[str, str]  # those of the query start with "?"

    @classmethod
    def of(cls, method: str, url: str, headers: Mapping[str, str], body: str, ignored: str = "") -> "Request":
        """`ignored` is a pattern for the fields that differ from run to run."""
        try:
            parts = urlsplit(url)
        except ValueError:
            parts = urlsplit("")
        fields = _numbered((f"?{name}", value) for name, value in parse_qsl(parts.query, keep_blank_values=True))
        fields |= _by_key(_numbered(_fields_in(body.strip())))
        path, verb = re.split(r"(?<=[^:]):(?=[a-z]+[A-Za-z]*$)|$", parts.path, maxsplit=1)
        action = fields.pop("Action", "") if "Version" in fields else ""
        return cls(
            method,
            "" if parts.hostname in (None, "127.0.0.1", "localhost") else str(parts.hostname),
            tuple(unquote(it) for it in path.split("/") if it),
            headers.get("x-amz-target", "").rpartition(".")[2] or action or verb,
            {
                name: value
                for name, value in fields.items()
                if not (ignored and re.fullmatch(ignored, _REPEAT.sub("", name)))
            },
        )

    @property
    def name(self) -> str:
        if self.method == "CONNECT":
            return f"any call to {self.host}"
        if self.operation and not self.segments:
            return self.operation
        return f"{self.method} /{'/'.join(self.segments)}{self.operation and ':'}{self.operation}"[:300]

    @property
    def is_read(self) -> bool:
        verb = self.operation or "".join(self.segments[-1:])
        return self.method in ("GET", "HEAD") or (self.method == "POST" and bool(_READS.match(verb)))

    @property
    def shape(self) -> tuple[str, str, int]:
        return self.method, self.operation, len(self.segments)

    @property
    def names(self) -> set[str]:
        """What may tell which object it is about."""
        return {it.lower() for it in (*self.segments[-1:], *self.fields.values()) if len(it) > 2}

    def mismatches(self, logged: "Request") -> list[Mismatch]:
        """The fields that differ. Both requests must have the same shape."""
        found: list[Mismatch] = []
        if self.host and logged.host and self.host != logged.host:
            found.append(("(host)", self.host, logged.host))
        segments = zip(("", *logged.segments), self.segments, logged.segments, strict=False)
        found += [(f"/{before}", ours, theirs) for before, ours, theirs in segments if ours.lower() != theirs.lower()]
        pairs = ((name, self.fields.get(name), logged.fields.get(name)) for name in self.fields | logged.fields)
        return found + [it for it in pairs if it[1] != it[2]]


def names_an_object(field: str) -> bool:
    return bool(_NAMES_AN_OBJECT.fullmatch(_REPEAT.sub("", field)))


def _numbered(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    fields, counts = {}, Counter[str]()
    for name, value in pairs:
        counts[name] += 1
        fields[name if counts[name] == 1 else f"{name}#{counts[name]}"] = value
    return fields


def _fields_in(body: str) -> Fields:
    with suppress(ValueError, RecursionError, ElementTree.ParseError):
        if body.startswith(("{", "[")):
            return iter([it for it in _in_json(json.loads(body), "") if it[0]])
        if body.startswith("<") and "<!ENTITY" not in body:
            return iter(list(_in_xml(ElementTree.fromstring(body), "")))
        if re.fullmatch(r"[\w.%\[\]-]+=\S*", body):
            return ((name, _plain(value)) for name, value in parse_qsl(body, keep_blank_values=True))
    return iter([(WHOLE_BODY, body)] if body else [])


def _in_json(value: Any, path: str) -> Fields:
    if value and isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _in_json(inner, f"{path}.{key}".lstrip("."))
    else:
        yield path, _plain(value) if isinstance(value, str) else json.dumps(value)


def _in_xml(element: ElementTree.Element, path: str) -> Fields:
    counts = Counter[str]()
    for child in element:
        name = child.tag.rpartition("}")[2]
        counts[name] += 1
        yield from _in_xml(child, f"{path}.{name}.{counts[name]}".lstrip("."))
    if not counts:
        yield path, element.text or ""


def _plain(text: str) -> str:
    """The text, with any JSON document in one layout."""
    with suppress(ValueError, RecursionError):
        return json.dumps(json.loads(text), sort_keys=True) if text.lstrip().startswith("{") else text
    return text


def _by_key(fields: dict[str, str]) -> dict[str, str]:
    """The fields, with a list of key and value pairs turned into a map, since it comes in any order."""
    entries = []
    for name in list(fields):
        if pair := re.fullmatch(r"(?i)((.*)\.\d+\.)(?:key|name)(\.1)?", name):
            spellings = (f"{pair[1]}{it}{pair[3] or ''}" for it in ("Value", "value"))
            if value := next((it for it in spellings if it in fields), None):
                entries.append((f"{pair[2]}.{fields.pop(name)}", fields.pop(value)))
    return fields | _numbered(sorted(entries))
