"""A data source reads what exists, so that is created first, and then looked up."""

from dataclasses import replace

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.drafts.prepare import add_required
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.tree import Edit, Item, marked


def resource_behind(data_source: str, schema: Schema) -> str | None:
    """The type that it reads. One that gives a list has the plural of that."""
    name = data_source.removeprefix("data.")
    names = (name, name.removesuffix("s"), name.removesuffix("es"), name.removesuffix("_ids"), f"{name[:-3]}y")
    return next((it for it in names if schemas.of_resource(schema, it)), None)


def with_lookup(draft: Draft, address: str, data_source: str, pasted: Item | None, schema: Schema) -> Draft:
    """The draft, with a data source that finds the resource at the address. `pasted` is the reporter's own."""
    described = schemas.of_resource(schema, data_source) or {}
    keys = _keys(described, address.partition(".")[0], schema)
    required = [name for name in keys if described["attributes"][name].get("required")]
    theirs = [it for it in (pasted.children if pasted else ()) if it.name in described.get("attributes", {})]
    chosen = required or [it.name for it in theirs if it.name in keys][:1] or list(keys)[:1]
    lines = _naming_blocks(described, address, schema) or [f"{name} = {keys[name].format(address)}" for name in chosen]
    lines += [it.text for it in theirs if it.value in ("true", "false")]  # they switch on what else is read
    label = pasted.labels[1] if pasted else "example"
    header = marked(f'data "{data_source.removeprefix("data.")}" "{label}" {{', "it looks up what was created")
    block = "\n  ".join([header, *lines, f"depends_on = [{address}]"]) + "\n}\n\n"
    twin = replace(draft.twin(), targets=draft.targets | {data_source}, post=None)
    others = [Edit(it.start, it.end, "") for it in twin.items if it.resource == data_source]
    twin.edit([*others, Edit(twin.items[-1].start, twin.items[-1].start, block)])
    add_required(twin, schema, set())
    twin.cover_references(schema)
    return twin


def _naming_blocks(data_source: schemas.Block, address: str, schema: Schema) -> list[str]:
    """The lines of a required block that says which object is meant, as the resource's own does."""
    resource, lines = schemas.of_resource(schema, address.partition(".")[0]) or {}, []
    for name, kind in data_source.get("block_types", {}).items():
        own = schemas.nested(resource, name) or {}
        keys = [it for it in ("name", "namespace") if schemas.has(kind["block"], it) and schemas.has(own, it)]
        if kind.get("min_items") and kind.get("max_items") == 1 and keys:
            lines += [f"{name} {{", *(f"  {it} = {address}.{name}[0].{it}" for it in keys), "}"]
    return lines


def _keys(data_source: schemas.Block, resource: str, schema: Schema) -> dict[str, str]:
    """The arguments by which it can find the resource, the surest first, each with a template of its value."""
    known, found = (schemas.of_resource(schema, resource) or {}).get("attributes", {}), {}
    for name, it in data_source.get("attributes", {}).items():
        is_list = isinstance(it.get("type"), list) and it["type"][0] in ("list", "set")
        stem, _, ending = (name.removesuffix("s") if is_list else name).rpartition("_")
        is_own = ending in ("id", "identifier", "name", "arn") and resource.endswith(stem)
        attribute = name if name in known else ending.replace("identifier", "id") if is_own else None
        # The SDK gives every data source an optional id, which most do not read.
        rank = (name == "id", ending != "name", not stem)
        if attribute in known and (it.get("required") or (it.get("optional") and is_own)):
            found[name] = rank, f"[{{}}.{attribute}]" if is_list and name not in known else f"{{}}.{attribute}"
    return {name: found[name][1] for name in sorted(found, key=lambda name: found[name])}
