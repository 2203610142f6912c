"""Questions to a provider's schema."""

from collections.abc import Iterator
from typing import Any

from reproductions.engine.model.printed import Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform.hcl.tree import META_ARGUMENTS, Item, walk

Block = dict[str, Any]
_SECTIONS = {"": "resource_schemas", "data": "data_source_schemas", "ephemeral": "ephemeral_resource_schemas"}


def of_resource(schema: Schema, resource: str) -> Block | None:
    mode, _, name = resource.rpartition(".")
    found = schema.get(_SECTIONS.get(mode, ""), {}).get(name)
    return dict(found["block"]) if found else None


def types_in(schema: Schema) -> list[str]:
    return [name for section in _SECTIONS.values() for name in schema.get(section, {})]


def nested(block: Block, name: str) -> Block | None:
    """What may be written as a block: a block, or an older argument that is a list of objects."""
    if name in block.get("block_types", {}):
        return dict(block["block_types"][name]["block"])
    match block.get("attributes", {}).get(name, {}).get("type"):
        case ["list" | "set", ["object", fields, *_]]:
            return {"attributes": {field: {"type": kind, "optional": True} for field, kind in fields.items()}}
    return None


def around(schema: Schema, item: Item) -> Block | None:
    """The schema of the block that holds an item."""
    return _descend(schema, item, item.path[:-1])


def inside(schema: Schema, block: Item) -> Block | None:
    return _descend(schema, block, block.path)


def _descend(schema: Schema, item: Item, path: Path) -> Block | None:
    if item.resource:
        return at(of_resource(schema, item.resource), path)
    return at(schema["provider"]["block"], path) if item.top.name == "provider" else None


def at(block: Block | None, path: Path) -> Block | None:
    for name in path:
        block = block and nested(block, name)
    return block


def version_of(schema: Schema, resource: str) -> int:
    return int(schema["resource_schemas"][resource].get("version", 0))


def argument(schema: Schema, item: Item) -> dict[str, Any]:
    return dict((around(schema, item) or {}).get("attributes", {}).get(item.name, {}))


def has(block: Block, name: str) -> bool:
    return name in block.get("attributes", {}) or name in block.get("block_types", {})


def paths(block: Block, depth: int = 5) -> Iterator[Path]:
    """The path of everything that can be set. Some schemas nest all but endlessly."""
    settable = [name for name, it in block.get("attributes", {}).items() if it.get("required") or it.get("optional")]
    for name in [*settable, *block.get("block_types", {})]:
        yield (name,)
        if depth and (inner := nested(block, name)):
            yield from ((name, *path) for path in paths(inner, depth - 1))


def is_described(item: Item) -> bool:
    """Whether it is for the provider's schema to know, and not Terraform's own."""
    return bool(item.path) and item.path[0] not in META_ARGUMENTS and not (item.parent and item.parent.is_dynamic)


def unknown_in(schema: Schema, resource: Item) -> list[str]:
    """What a resource uses that this release does not have."""
    if inside(schema, resource) is None:
        return [resource.resource or resource.name]
    described = [item for item in walk(resource.children) if is_described(item)]
    return [item.key for item in described if (block := around(schema, item)) and not has(block, item.key)]
