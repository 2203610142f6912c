"""What both clouds' echoes share: calls and answers, JSON objects, and what a profile says that the API adds."""

import json
import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import pairwise
from typing import Any

Json = dict[str, Any]
Blanks = Mapping[str, Any]  # texts by name, and the object itself as "$"
# On the answer to a write that changed nothing, because no rule says what it does.
IGNORED = {"Echo-Ignored": "true"}
MOMENT = "2020-02-02T02:02:02Z"
_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Asked:
    method: str
    host: str
    segments: tuple[str, ...]
    query: dict[str, str] = field(default_factory=dict)
    body: Json = field(default_factory=dict)
    content: bytes = b""  # of an upload, or of a request that is not JSON

    @property
    def path(self) -> str:
        return "/" + "/".join(self.segments)


@dataclass(frozen=True)
class Answer:
    body: Any
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Lore:
    """What no description says. It is a profile's `echo` table."""

    values: dict[str, Any] = field(default_factory=dict)
    defaults: dict[str, str] = field(default_factory=dict)
    copies: dict[str, str] = field(default_factory=dict)
    children: dict[str, str] = field(default_factory=dict)
    existing: list[str] = field(default_factory=list)
    healthy: list[str] = field(default_factory=list)
    services: dict[str, str] = field(default_factory=dict)
    environment: dict[str, str] = field(default_factory=dict)

    def value(self, model: str, name: str, blanks: Blanks) -> Any:
        """The value of a field that only the API sets. None leaves it out."""
        found = (filled(it, blanks) for glob, it in self.values.items() if fnmatchcase(f"{model}.{name}", glob))
        return next((it for it in found if it is not None), None)

    def state(self, choices: list[str]) -> str | None:
        """The one that ends a wait."""
        return next((it for healthy in self.healthy for it in choices if it.lower() == healthy), None)

    def complete(self, thing: Json, place: str, blanks: Blanks) -> None:
        """Adds defaults under what was sent, and copies over it, since those would otherwise keep an old value."""
        lay_under(thing, self.defaults_at(place, blanks))
        merge(thing, _at(self.copies, place, blanks))

    def defaults_at(self, place: str, blanks: Blanks) -> Json:
        return _at(self.defaults, place, blanks)

    def children_at(self, place: str, blanks: Blanks) -> Json:
        """The objects that the API makes along with this one, by their paths below it."""
        return _at(self.children, place, blanks)

    def exists(self, place: str) -> bool:
        return any(re.search(pattern, place) for pattern in self.existing)


def _at(texts: dict[str, str], place: str, blanks: Blanks) -> Json:
    found: Json = {}
    for pattern, text in texts.items():
        if re.search(pattern, place):
            merge(found, filled(json.loads(text), blanks))
    return found


def filled(template: Any, blanks: Blanks) -> Any:
    """The template with its blanks filled in, or None if one has no value. "$.a.b" is that field of the object."""
    if isinstance(template, dict):
        return {
            filled(key, blanks) or key: value
            for key, it in template.items()
            if (value := filled(it, blanks)) is not None
        }
    if isinstance(template, list):
        return [filled(it, blanks) for it in template]
    if not isinstance(template, str):
        return template
    if template.startswith("$."):
        found: Any = blanks
        for name in template.split("."):
            found = found.get(name) if isinstance(found, Mapping) else None
        return deepcopy(found)
    is_whole = all(name in blanks for name in _BLANK.findall(template))
    return _BLANK.sub(lambda it: blanks[it[1]], template) if is_whole else None


def lay_under(thing: Json, defaults: Json) -> None:
    """Adds what it lacks. Defaults for "name[]" are for each object that it has under that name."""
    for key, value in defaults.items():
        if key.endswith("[]"):
            held = thing.get(key[:-2])
            for each in held if isinstance(held, list) else [held]:
                if isinstance(each, dict):
                    lay_under(each, value)
        elif thing.get(key) in (None, ""):
            thing[key] = {} if isinstance(value, dict) else deepcopy(value)
        if isinstance(value, dict) and isinstance(thing.get(key), dict):
            lay_under(thing[key], value)


def merge(thing: Json, patch: Json) -> None:
    """Merges as in RFC 7386, where null removes."""
    for key, value in patch.items():
        if value is None:
            thing.pop(key, None)
        elif isinstance(value, dict):
            if not isinstance(thing.get(key), dict):
                thing[key] = {}
            merge(thing[key], value)
        else:
            thing[key] = without_nulls(value)


def without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_nulls(it) for key, it in value.items() if it is not None}
    return [without_nulls(it) for it in value if it is not None] if isinstance(value, list) else value


def fit(pattern: tuple[str, ...], segments: tuple[str, ...]) -> int | None:
    """How many of the pattern's segments are fixed words, if the path is one of its own."""
    if len(pattern) != len(segments):
        return None
    words = [(ours, theirs) for ours, theirs in zip(pattern, segments, strict=True) if "{" not in ours]
    return len(words) if all(ours.lower() == theirs.lower() for ours, theirs in words) else None


def blanks_of(segments: tuple[str, ...]) -> Json:
    """Each segment by the one before it, such as {projects}, and the last as {name}."""
    return dict(pairwise(segments)) | {"name": segments[-1]}
