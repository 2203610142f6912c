"""Google's discovery documents: which method a call is, and what its request and its answer hold."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.echo.objects import Json, fit

VERSION = re.compile(r"v\d\w*|alpha|beta")
_OUTPUT_ONLY = re.compile(r"(?i)output[ -]only|read[ -]only[.\]]|defined by the server")


@dataclass(frozen=True)
class Shape:
    """A schema, or one of its fields. An empty one stands for what is not described."""

    own: Json = field(default_factory=dict)
    schemas: Json = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return str(self.own.get("$ref", ""))

    @property
    def resolved(self) -> Json:
        return dict(self.schemas.get(self.name, self.own))

    @property
    def fields(self) -> dict[str, "Shape"]:
        return {name: Shape(it, self.schemas) for name, it in self.resolved.get("properties", {}).items()}

    @property
    def element(self) -> "Shape":
        return Shape(self.own.get("items") or self.own.get("additionalProperties") or {}, self.schemas)

    @property
    def is_output(self) -> bool:
        return bool(self.own.get("readOnly") or _OUTPUT_ONLY.search(self.own.get("description", "")))

    @property
    def is_operation(self) -> bool:
        return self.name.endswith("Operation")

    def conformed(self, value: Any) -> Any:
        """The value as the API would give it back: with names in camel case, and long numbers as text."""
        if isinstance(value, list):
            return [self.element.conformed(it) for it in value]
        if not isinstance(value, dict):
            is_long = self.own.get("type") == "string" and type(value) is int
            return str(value) if is_long else value
        if not (fields := self.fields):
            return {key: self.element.conformed(it) for key, it in value.items()}
        named = {camel(key) if camel(key) in fields else key: it for key, it in value.items()}
        return {key: fields.get(key, Shape()).conformed(it) for key, it in named.items()}


@dataclass(frozen=True)
class Method:
    name: str  # such as "insert" or "setLabels"
    http: str
    pattern: tuple[str, ...]  # its path after the version
    verb: str  # after a colon
    request: Shape = field(default_factory=Shape)
    response: Shape = field(default_factory=Shape)
    takes_a_full_name: bool = True  # an object's name is its whole path
    parameter: str = ""  # the last of its path


@dataclass(frozen=True)
class Service:
    methods: tuple[Method, ...]

    def find(self, http: str, segments: tuple[str, ...], verb: str = "") -> Method | None:
        own = (it for it in self.methods if (it.http, it.verb) == (http, verb))
        fitting = [(words, it) for it in own if (words := fit(it.pattern, segments)) is not None]
        return max(fitting, key=lambda pair: pair[0])[1] if fitting else None


@cache
def service(folder: Path, name: str, version: str) -> Service:
    """The methods of that version, or of all the others if it is no longer described."""
    files = {it.name.split(".")[1]: it for it in folder.glob("*.json") if it.name.partition(".")[0] == name}
    chosen = [files[version]] if version in files else [files[it] for it in sorted(files)]
    documents = (json.loads(it.read_bytes()) for it in chosen)
    return Service(tuple(method for it in documents for method in _methods(it, it)))


def _methods(document: Json, resource: Json) -> Iterator[Method]:
    for name, method in resource.get("methods", {}).items():
        path, _, verb = (document["servicePath"] + method.get("flatPath", method["path"])).partition(":")
        request, response = (Shape(method.get(it, {}), document.get("schemas", {})) for it in ("request", "response"))
        pattern, parameters = split_at_version(tuple(path.split("/")))[1], re.findall(r"\{\+?(\w+)", method["path"])
        is_full = "{+" in method["path"] and "selfLink" not in response.fields
        yield Method(name, method["httpMethod"], pattern, verb, request, response, is_full, "".join(parameters[-1:]))
    for child in resource.get("resources", {}).values():
        yield from _methods(document, child)


def split_at_version(segments: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    at = next((at + 1 for at, it in enumerate(segments[:4]) if VERSION.fullmatch(it)), 0)
    return segments[:at], segments[at:]


def camel(name: str) -> str:
    return re.sub(r"_([a-z0-9])", lambda it: it[1].upper(), name)
