"""A part of a provider's schema in a few lines, for someone who is writing a configuration."""

from difflib import get_close_matches
from typing import Any

from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.schema import Block, nested, of_resource


def types_of(schema: Schema) -> list[str]:
    """Returns the names of all types. A data source's starts with "data."."""
    return [*schema.get("resource_schemas", ()), *(f"data.{it}" for it in schema.get("data_source_schemas", ()))]


def described(schema: Schema, resource: str, path: str = "") -> str:
    """One level of a resource, or of "provider". The dotted path leads to an inner block."""
    block = schema["provider"]["block"] if resource == "provider" else of_resource(schema, resource)
    if block is None:
        raise BadInput(f"This release has no {resource[:200]}.{_near(resource, types_of(schema))}")
    place = resource
    for name in filter(None, path.split(".")):
        if (inner := _inside(block, name)) is None:
            blocks = [it for it in _members(block) if _inside(block, it) is not None]
            raise BadInput(f"{place} has no block {name[:200]}. Its blocks are: {', '.join(blocks) or 'none'}.")
        block, place = inner, f"{place}.{name}"
    groups: dict[str, list[str]] = {"required": [], "optional": [], "read-only": []}
    for name, member in _members(block).items():
        groups[_need(member)].append(f"{name} ({_sort(member)})")
    return "\n".join([place, *(f"  {need}: {', '.join(names)}" for need, names in groups.items() if names)])


def _near(name: str, names: list[str]) -> str:
    found = get_close_matches(name[:200], names, 5)
    return f" Near it: {', '.join(found)}." if found else ""


def _members(block: Block) -> dict[str, Any]:
    return dict(sorted((block.get("attributes", {}) | block.get("block_types", {})).items()))


def _inside(block: Block, name: str) -> Block | None:
    objects: Block | None = block.get("attributes", {}).get(name, {}).get("nested_type")
    return objects or nested(block, name)


def _need(member: dict[str, Any]) -> str:
    if member.get("required") or member.get("min_items"):
        return "required"
    return "optional" if member.get("optional") or "block" in member else "read-only"


def _sort(member: dict[str, Any]) -> str:
    if "block" in member:
        sort = "block" if member["nesting_mode"] == "single" or member.get("max_items") == 1 else "blocks"
    elif objects := member.get("nested_type"):
        sort = "object" if objects["nesting_mode"] == "single" else f"{objects['nesting_mode']} of object"
    else:
        sort = _type(member["type"])
    return f"{sort}, deprecated" if member.get("block", member).get("deprecated") else sort


def _type(kind: Any) -> str:
    if isinstance(kind, str):
        return kind
    return f"{kind[0]} of {_type(kind[1])}" if kind[0] in ("list", "set", "map") else str(kind[0])
