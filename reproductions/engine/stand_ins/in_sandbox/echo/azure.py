"""Azure Resource Manager, by the conventions that its services share. No rule is about one kind of object."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from reproductions.engine.stand_ins.in_sandbox.echo.azure_sdk import Field, Operation, Package, operation_at
from reproductions.engine.stand_ins.in_sandbox.echo.objects import (
    IGNORED,
    MOMENT,
    Answer,
    Asked,
    Json,
    Lore,
    blanks_of,
    lay_under,
    merge,
    without_nulls,
)

HOST = "management.azure.com"
DEEPEST = 3  # of objects that are made up whole
_NESTED = -1  # in place of a depth: an object inside one that was sent gets only the profile's values
_OPERATION = "/echo/operations/done"
# Without these, the provider waits ten seconds before it asks whether a write is done.
_DONE = {"Azure-AsyncOperation": f"https://{HOST}{_OPERATION}?api-version=2020-02-02", "Retry-After": "0"}
Segments = tuple[str, ...]


@dataclass
class Azure:
    packages: Path
    lore: Lore
    things: dict[Segments, Json] = field(default_factory=dict)
    made: dict[Segments, Json] = field(default_factory=dict)  # children, as they came with their parents
    numbers: dict[Segments, int] = field(default_factory=dict)

    def answer(self, asked: Asked) -> Answer:
        path = asked.segments
        if len(path) < 1 + (asked.method == "POST"):  # no object, or an action on none
            return absent(path)
        if asked.path == _OPERATION:
            return Answer({"status": "Succeeded"}, headers={"Retry-After": "0"})
        operation = operation_at(self.packages, asked.method, path)
        status = min(operation.statuses) if operation else 200
        if asked.method == "POST":
            return self._act(operation, path)
        if asked.method == "DELETE":
            self._remove(path)
            return Answer({}, status, _DONE)
        if asked.method == "PUT":
            return Answer(self._put(path, asked.body), status, _DONE)
        if (thing := self._get(path)) is None:
            if asked.method == "PATCH" and not operation and _key(path[:-2]) in self.things and len(path) > 8:
                return Answer(self._put(path, asked.body))  # a child that the provider takes to be there
            is_a_list = operation.is_paged if operation else len(path) % 2
            return Answer(self._list(asked)) if is_a_list else absent(path)
        if asked.method != "PATCH":
            return Answer(thing)
        merge(thing, asked.body)
        # Unlike all else, a PATCH replaces these.
        whole = {key: asked.body[key] for key in ("tags", "identity") if key in asked.body}
        return Answer(self._put(path, thing | whole), status, _DONE)

    def _act(self, operation: Operation | None, path: Segments) -> Answer:
        """Answers a POST. Some read secrets, and what any other does is not known."""
        name = path[-1].lower()
        if name == "list" and operation_at(self.packages, "PUT", path[:-1]):
            return Answer(thing) if (thing := self._get(path[:-1])) else absent(path)
        answer: Json = self.lore.defaults_at(_place(path), self._blanks(path[:-1]))
        if operation:
            # Every resource has keys, and other lists start empty.
            depth = DEEPEST if name.endswith(("keys", "credential", "credentials", "strings")) else 1
            self._fill(answer, operation.package, operation.model, self._blanks(path[:-1]), depth)
        reads = name.startswith(("list", "get", "check")) or name.endswith("keys")
        return Answer(answer, min(operation.statuses) if operation else 200, {} if reads else IGNORED)

    def _get(self, path: Segments) -> Json | None:
        if (key := _key(path)) in self.things:
            return self.things[key]
        if listed := next((it for it in self._listed(path[:-1]) or [] if _is_named(it, path[-1])), None):
            return listed
        is_there = key not in self.numbers and (self.lore.exists(_place(path)) or self._comes_with_its_parent(path))
        return self._put(path, {}) if is_there else None

    def _comes_with_its_parent(self, path: Segments) -> bool:
        """Whether it can be read, and not deleted."""
        reader = operation_at(self.packages, "GET", path) or operation_at(self.packages, "POST", (*path, "list"))
        has_a_parent = len(path) > 8 and _key(path[: -2 + len(path) % 2]) in self.things
        is_one = reader and not reader.is_paged
        return bool(is_one and has_a_parent) and not operation_at(self.packages, "DELETE", path)

    def _list(self, asked: Asked) -> Json:
        asked_for = {"quoted": it[1]} if (it := re.search(r"'([^']*)'", asked.query.get("$filter", ""))) else {}
        built_in = self.lore.defaults_at(_place(asked.segments), blanks_of(asked.segments) | asked_for)
        return {"value": self._inside(asked.segments) or built_in.get("value", [])}

    def _inside(self, collection: Segments) -> list[Json]:
        """The objects in a collection. A subscription's has those of all its groups."""
        key = _key(collection)
        found = [it for at, it in self.things.items() if key in (at[:-1], (*at[:2], *at[4:-1]))]
        if key[-1] == "resources":
            found = [it for at, it in self.things.items() if len(at) == 8 and at[: len(key) - 1] == key[:-1]]
        return found or self._listed(collection) or []

    def _listed(self, collection: Segments) -> list[Json] | None:
        """The collection as a list in its parent, if it is one. Either can be written."""
        if (parent := self.things.get(_key(collection[:-1]))) is None:
            return None
        name = collection[-1]
        if (reader := operation_at(self.packages, "GET", collection[:-1])) and name not in parent["properties"]:
            inner = [it.kind for it in reader.package.fields(reader.model) if it.path == ("properties",)]
            fields = reader.package.fields(inner[0] if inner else reader.model)
            if any(it.path[-1] == name and it.is_list and not it.is_read_only for it in fields):
                parent["properties"][name] = []
        found = parent["properties"].get(name)
        return found if isinstance(found, list) else None

    def _put(self, path: Segments, sent: Json) -> Json:
        thing, blanks = without_nulls(sent), self._blanks(path)
        at = max((at for at, it in enumerate(path) if it.lower() == "providers"), default=len(path))
        kind = "/".join([*path[at + 1 : at + 2], *path[at + 2 :: 2]])
        thing |= {"id": "/" + "/".join(path), "name": path[-1]} | ({"type": kind} if kind else {})
        blanks |= {"$": thing, "id": thing["id"], "scope": "/" + "/".join(path[:at])}
        children = self.lore.children_at(_place(path), blanks)
        self.lore.complete(thing, _place(path), blanks)
        lay_under(thing, {"properties": {}})
        if reader := operation_at(self.packages, "GET", path):
            self._fill(thing, reader.package, reader.model, blanks)
        if "identity" in thing and "SystemAssigned" in str(thing["identity"].get("type")):
            lay_under(thing["identity"], {it: self.lore.value("", it, blanks) for it in ("principalId", "tenantId")})
        # Elsewhere `properties` is the caller's own map.
        if not operation_at(self.packages, "POST", (*path, "list")):
            thing["properties"]["provisioningState"] = "Succeeded"
        _give_ids(thing)
        if (siblings := self._listed(path[:-1])) is not None:
            siblings[:] = [*(it for it in siblings if not _is_named(it, path[-1])), thing]
        else:
            self.things[_key(path)] = thing
        for below, child in children.items():
            self._put_a_child((*path, *below.split("/")), child)
        return dict(thing)

    def _put_a_child(self, path: Segments, child: Json) -> None:
        """Stores the child once, and again if the part of its parent that it shows has changed."""
        if self.made.get(key := _key(path)) != child:
            self.made[key] = deepcopy(child)
            if isinstance(pairs := child.get("properties"), list):
                child["properties"] = {it.get("name"): it.get("value") for it in pairs}
            self._put(path, child)

    def _remove(self, path: Segments) -> None:
        key = _key(path)
        if siblings := self._listed(path[:-1]):
            siblings[:] = [it for it in siblings if not _is_named(it, path[-1])]
        self.things = {at: it for at, it in self.things.items() if at[: len(key)] != key}
        self.made = {at: it for at, it in self.made.items() if at[: len(key)] != key}

    def _blanks(self, path: Segments) -> Json:
        number = self.numbers.setdefault(_key(path), len(self.numbers) + 1)
        return blanks_of(path) | {"n": str(number), "uuid": f"ec000000-0000-0000-0000-{number:012}"}

    def _fill(self, thing: Json, package: Package, model: str, blanks: Json, depth: int = 0) -> None:
        """Adds the read-only fields, or down to a depth all of them."""
        for part in package.fields(model):
            holder = thing
            for name in part.path[:-1]:
                holder = holder.setdefault(name, {})
            if (held := holder.get(part.path[-1])) is not None:
                for inner in held if isinstance(held, list) else [held]:
                    if isinstance(inner, dict) and part.path != ("identity",):
                        is_its_own = part.path[-1] == "properties" and depth != _NESTED
                        self._fill(inner, package, part.kind, blanks, 0 if is_its_own else _NESTED)
            elif depth > 0 or part.is_read_only:
                holder |= without_nulls({part.path[-1]: self._made_up(part, package, model, blanks, depth)})

    def _made_up(self, part: Field, package: Package, model: str, blanks: Json, depth: int) -> Any:
        """A value for the field. Most are empty, so that no pointer is nil and a state gets nothing extra."""
        name = part.path[-1]
        if (value := self.lore.value(model, name, blanks)) is not None:
            return value
        if depth == _NESTED:
            return None
        if package.fields(part.kind):
            if depth < 2:
                return [] if part.is_list else None
            inner: Json = {}
            self._fill(inner, package, part.kind, blanks, depth - 1)
            return [inner] if part.is_list else inner
        if part.is_list:
            return []
        if part.choices:
            return self.lore.state(list(part.choices)) if name.lower().endswith(("state", "status")) else None
        # A provider parses an id that is there.
        text = None if name.lower().endswith("id") else "ZWNobw==" if depth else ""
        return {"str": text, "int": 0, "bool": False, "time": MOMENT}.get(part.kind)


def absent(path: Segments) -> Answer:
    message = f"The resource /{'/'.join(path)} was not found."
    return Answer({"error": {"code": "ResourceNotFound", "message": message}}, 404)


def _key(path: Segments) -> Segments:
    return tuple(it.lower() for it in path)


def _place(path: Segments) -> str:
    return "/".join([HOST, *_key(path)])


def _is_named(thing: Any, name: str) -> bool:
    return isinstance(thing, dict) and str(thing.get("name")).lower() == name.lower()


def _give_ids(thing: Json) -> None:
    """Gives ids to the children that are sent inside it."""
    for collection, children in thing["properties"].items():
        for child in children if isinstance(children, list) else []:
            if isinstance(child, dict) and "name" in child and isinstance(child.get("properties"), dict):
                child.setdefault("id", f"{thing['id']}/{collection}/{child['name']}")
                child["properties"]["provisioningState"] = "Succeeded"
