"""State that no longer fits the schema: which attribute changed shape, and what the state should hold."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from reproductions.engine.model.claim import Claim, Symptom
from reproductions.engine.model.printed import Path
from reproductions.engine.model.scenario import Recorded
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas

# How Terraform's JSON decoder says that a value has another shape than its type.
_UNDECODABLE = re.compile(
    r"missing expected [\[{]|^(?:an? )?(?:string|number|bool) is required|Unable to Read Previously Saved State"
)


@dataclass(frozen=True)
class Misfit:
    resource: str
    path: Path
    old: str
    new: str


def is_undecodable(symptom: Symptom | None) -> bool:
    return any(_UNDECODABLE.search(it.message) for it in (symptom.errors if symptom else ()))


def hint(claim: Claim, resources: list[str], schema: Schema | None, earlier: Schema | None) -> str:
    """From the pasted state and the schema, else from two schemas, else from the pasted state alone."""
    if not is_undecodable(claim.symptom):
        return ""
    found: list[tuple[Misfit, Any]] = []
    if schema:
        for recorded, resource in (
            (it, name) for it in claim.recorded for name in resources if it.resource in (None, name)
        ):
            kind = type_of(schemas.of_resource(schema, resource) or {})
            corrected = _corrected(recorded.attributes, kind)
            found += [(it, corrected[it.path[0]]) for it in _misfits(resource, (), recorded.attributes, kind)]
    if found:
        return _worded(found, "The state does not fit this release's schema, and no upgrader converts it.")
    if schema and earlier:
        same = [it for it in resources if all(it in s.get("resource_schemas", {}) for s in (schema, earlier))]
        for resource in (it for it in same if schemas.version_of(schema, it) == schemas.version_of(earlier, it)):
            old, new = (type_of(schemas.of_resource(it, resource) or {}) for it in (earlier, schema))
            found += [(it, None) for it in _misfits(resource, (), _sample(old), new)]
    if found:
        return _worded(found, "These changed shape between the two releases, with no upgrader for the state.")
    guesses = [it for recorded in _typed_first(claim.recorded) for it in _guessed(recorded, resources)]
    wants_a_list = claim.symptom and "expected [" in claim.symptom.text
    opening = "Not run: this error comes when an attribute changed shape and no upgrader converts the state. Likely:"
    return _worded(guesses, opening) if guesses and wants_a_list and not schema else ""


def _worded(found: list[tuple[Misfit, Any]], opening: str) -> str:
    lines: dict[Path, str] = {}
    for misfit, corrected in found:
        line = f"{'.'.join([misfit.resource, *misfit.path])} was {misfit.old} and is now {misfit.new}."
        fix = (
            ""
            if corrected is None
            else f' The state should hold:\n"{misfit.path[0]}": {json.dumps(corrected, indent=2)[:3000]}'
        )
        lines.setdefault(misfit.path, line + fix)
    return "\n\n".join([opening, *list(lines.values())[:10]])


def _typed_first(recorded: tuple[Recorded, ...]) -> list[Recorded]:
    return sorted(recorded, key=lambda it: it.resource is None)


def _guessed(recorded: Recorded, resources: list[str]) -> Iterator[tuple[Misfit, Any]]:
    """The older SDK's maps of strings are often turned into a list of one block."""
    for name, value in recorded.attributes.items():
        if isinstance(value, dict) and value and not re.search("tags|labels|timeouts", name):
            numbers = {key: _corrected(it, "number") for key, it in value.items()}
            yield (
                Misfit(recorded.resource or "".join(resources[:1]), (name,), "a map", "a list of one object"),
                [numbers],
            )


def type_of(block: schemas.Block) -> Any:
    fields = {
        name: _nested(it["nested_type"], it["nested_type"]) if "nested_type" in it else it["type"]
        for name, it in block.get("attributes", {}).items()
    }
    return ["object", fields | {name: _nested(it, it["block"]) for name, it in block.get("block_types", {}).items()}]


def _nested(described: dict[str, Any], block: schemas.Block) -> Any:
    mode = described["nesting_mode"]
    return [mode, type_of(block)] if mode in ("list", "set", "map") else type_of(block)


def in_words(kind: Any) -> str:
    if isinstance(kind, str):
        return "any value" if kind == "dynamic" else f"a {kind}"
    if kind[0] in ("object", "tuple"):
        return "an object" if kind[0] == "object" else "a tuple"
    first, _, rest = in_words(kind[1]).partition(" ")[2].partition(" ")
    return f"a {kind[0]} of {first}s {rest}".strip()


def _shape_of_type(kind: Any) -> str:
    return f"a {kind}" if isinstance(kind, str) else "a list" if kind[0] in ("list", "set", "tuple") else "a map"


def _shape_of(value: Any) -> str:
    names = {list: "a list", dict: "a map", str: "a string", bool: "a bool"}
    return names.get(type(value), "a number")


def _fits(value: Any, kind: Any) -> bool:
    if value is None or kind == "dynamic":
        return True
    if not isinstance(kind, str) or isinstance(value, list | dict):
        return _shape_of(value) == _shape_of_type(kind)
    return (
        kind == "string"
        or not isinstance(value, str)
        or bool(re.fullmatch(r"-?\d+(\.\d+)?" if kind == "number" else "true|false", value))
    )


def _parts(value: Any, kind: Any) -> list[tuple[Any, Any, Any]]:
    """The key, value and type of each part of a value that fits its type."""
    if isinstance(kind, str) or value is None or kind[0] == "tuple":
        return []
    if kind[0] == "object":
        return [(name, it, kind[1][name]) for name, it in value.items() if name in kind[1]]
    return [(key, it, kind[1]) for key, it in (value.items() if kind[0] == "map" else enumerate(value))]


def _misfits(resource: str, path: Path, value: Any, kind: Any) -> Iterator[Misfit]:
    if not _fits(value, kind):
        yield Misfit(resource, path, _shape_of(value), _shape_of_type(kind))
        return
    for key, inner, inner_kind in _parts(value, kind):
        yield from _misfits(resource, (*path, key) if isinstance(key, str) else path, inner, inner_kind)


def _corrected(value: Any, kind: Any) -> Any:
    if kind == "number" and isinstance(value, str) and _fits(value, kind):
        return float(value) if "." in value else int(value)
    if not _fits(value, kind):
        if _shape_of_type(kind) == "a list":
            return [_corrected(value, kind[1])] if value not in ("", {}) else []
        if isinstance(value, list):
            return _corrected(value[0], kind) if len(value) == 1 else ",".join(map(str, value)) or None
        return value or None
    parts = {key: _corrected(inner, inner_kind) for key, inner, inner_kind in _parts(value, kind)}
    return (
        list(parts.values())
        if isinstance(value, list) and parts
        else value | parts
        if isinstance(value, dict)
        else value
    )


def _sample(kind: Any) -> Any:
    match kind:
        case ["object", fields, *_]:
            return {name: _sample(it) for name, it in fields.items()}
        case ["map", _]:
            return {}
        case ["list" | "set", element]:
            return [_sample(element)]
    return {"string": "text", "number": 1, "bool": True}.get(str(kind))
