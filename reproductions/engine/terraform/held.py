"""The values that a plan or a state holds at the attributes that were asked for."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from reproductions.engine.model.observation import Held
from reproductions.engine.model.printed import UNKNOWN, Path
from reproductions.engine.model.text import clean
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.changes import with_unknowns

SENSITIVE = "(sensitive value)"
MOST_VALUES, LONGEST_VALUE, DEEPEST = 50, 2000, 3
Described = dict[str, Any]  # what a schema says of an attribute or a block


@dataclass(frozen=True)
class _Instance:
    address: str
    resource: str
    attributes: dict[str, Any]
    marked: set[str]  # the attributes that hold something which Terraform marks as sensitive


def in_plan(plan: dict[str, Any], asked: tuple[str, ...], schema: Schema) -> tuple[Held, ...]:
    """Reads the asked values from `show -json`. A data source that was read for the plan is in its prior state."""
    read = plan.get("prior_state", {}).get("values", {}).get("root_module", {}).get("resources", [])
    found = {
        it["address"]: _instance(it, it.get("values"), it.get("sensitive_values"))
        for it in read
        if it["mode"] == "data"
    }
    for it in plan.get("resource_changes", []):
        if (change := it["change"]).get("after") is not None:
            after = with_unknowns(change["after"], change.get("after_unknown"))
            found[it["address"]] = _instance(it, after, change.get("after_sensitive"))
    declared = plan.get("configuration", {}).get("root_module", {}).get("outputs", {})
    outputs = {
        name: (with_unknowns(it.get("after"), it.get("after_unknown")), declared.get(name, {}).get("sensitive"))
        for name, it in plan.get("output_changes", {}).items()
    }
    return _held(list(found.values()), outputs, asked, schema)


def in_state(text: str | None, asked: tuple[str, ...], schema: Schema) -> tuple[Held, ...]:
    """Reads the asked values from a state file.

    An apply can overwrite the file with anything. It leaves out an output that is null.
    """
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        state, found = json.loads(text or ""), []
        for resource in state["resources"]:
            kind = _type_of(resource)
            for it in resource["instances"]:
                index = f"[{json.dumps(it['index_key'])}]" if "index_key" in it else ""
                marked = {path[0]["value"] for path in it.get("sensitive_attributes", [])}
                found.append(_Instance(f"{kind}.{resource['name']}{index}", kind, it["attributes"], marked))
        outputs = {name: (it["value"], it.get("sensitive")) for name, it in state.get("outputs", {}).items()}
        return _held(found, outputs, asked, schema)
    return ()


def located(block: schemas.Block, attribute: str) -> tuple[Path, list[Described]] | None:
    """The attribute's whole path, and what the schema says of each part. People leave out the blocks around it."""
    names = tuple(it for it in _parts(attribute) if not it.isdigit())
    level: list[tuple[Path, list[Described]]] = [((), [{"block": block}])]
    for _ in range(DEEPEST if names else 0):
        found = [((*path, *names), [*chain[1:], *rest]) for path, chain in level if (rest := _along(chain[-1], names))]
        if found:
            return found[0] if len(found) == 1 else None
        level = [((*path, name), [*chain, it]) for path, chain in level for name, it in _members(chain[-1]).items()]
    return None


def _instance(resource: dict[str, Any], attributes: dict[str, Any] | None, marks: Any) -> _Instance:
    marked = {name for name in attributes or {} if marks is True or "true" in json.dumps((marks or {}).get(name))}
    return _Instance(resource["address"], _type_of(resource), attributes or {}, marked)


def _type_of(resource: dict[str, Any]) -> str:
    return f"data.{resource['type']}" if resource["mode"] == "data" else str(resource["type"])


def _held(
    instances: list[_Instance], outputs: dict[str, tuple[Any, Any]], asked: tuple[str, ...], schema: Schema
) -> tuple[Held, ...]:
    found = []
    for attribute in asked:
        if attribute.startswith("output.") and (name := attribute.removeprefix("output.")) in outputs:
            found.append(Held(attribute, attribute, _text(*outputs[name])))
            continue
        for it in instances:
            if place := located(schemas.of_resource(schema, it.resource) or {}, attribute):
                path, chain = place
                is_secret = path[0] in it.marked or _is_sensitive(chain)
                parts = _parts(attribute)
                around = path[: len(path) - sum(not part.isdigit() for part in parts)]
                values = _at(it.attributes, [*around, *parts])
                found += [Held(attribute, it.address, _text(value, is_secret)) for value in values]
    return tuple(dict.fromkeys(found))[:MOST_VALUES]


def _parts(attribute: str) -> list[str]:
    return re.findall(r'[^.\[\]"]+', attribute)


def _members(described: Described) -> dict[str, Described]:
    if inner := described.get("block") or described.get("nested_type"):
        is_keyed = "map" in (described.get("nesting_mode"), inner.get("nesting_mode"))
        return {} if is_keyed else {**inner.get("attributes", {}), **inner.get("block_types", {})}
    match described.get("type"):
        case ["list" | "set", element]:
            return _members({"type": element})
        case ["object", fields, *_]:
            return {name: {"type": kind} for name, kind in fields.items()}
    return {}


def _along(described: Described, names: Path) -> list[Described] | None:
    """Returns the schema of each name in a path. A map's key counts only after the map's own name."""
    chain: list[Described] = []
    for name in names:
        kind = described.get("type", "")
        described = {"type": kind[1]} if chain and kind[:1] == ["map"] else _members(described).get(name, {})
        if not described:
            return None
        chain.append(described)
    return chain


def _is_sensitive(chain: list[Described]) -> bool:
    """Whether the value is, or holds, a sensitive one. Older Terraforms mark none of those in their JSON."""
    return any(it.get("sensitive") for it in chain) or any(_is_sensitive([it]) for it in _members(chain[-1]).values())


def _at(value: Any, parts: list[str]) -> Iterator[Any]:
    """Yields the values at a path, of every element where it has no index. What is inside a missing block is null."""
    if not parts or value in (None, UNKNOWN):
        yield value
    elif isinstance(value, list) and parts[0].isdigit():
        yield from _at(next(iter(value[int(parts[0]) :]), None), parts[1:])
    elif isinstance(value, list):
        yield from (inner for element in value or [None] for inner in _at(element, parts))
    elif isinstance(value, dict):
        yield from _at(value.get(parts[0]), parts[1:])


def _text(value: Any, is_secret: bool | None) -> str:
    """Returns a value as text. A secret is hidden, unless it is missing or not yet known."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if UNKNOWN in text:
        return UNKNOWN
    return SENSITIVE if is_secret and value not in (None, "", [], {}) else clean(text)[:LONGEST_VALUE]
