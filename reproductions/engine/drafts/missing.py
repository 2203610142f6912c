"""An API says that something is not there. The schema's names say which argument points at it, and at what type."""

import re
from collections.abc import Iterator

from reproductions.engine.drafts import edits
from reproductions.engine.drafts.dependencies import add_dependencies
from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.tree import Item
from reproductions.engine.terraform.names import words_in

_POINTER = re.compile(r"(\w+?)(?:_(id|identifier|arn|name|url))?s?")


def says_not_found(text: str) -> bool:
    return bool(re.search(r"(?i)not ?found|no ?such|does ?not ?exist|non ?existent|\b404\b|unable to find", text))


def add_what_is_missing(draft: Draft, resource: str | None, answer: str, schema: Schema) -> bool:
    """Whether a resource was added for it. `resource` is the type that got the answer, if that is known."""
    before, said = draft.text, set(words_in(answer))
    blocks = [it for it in draft.items if it.name == "resource" and resource in (None, it.resource)]
    for block in blocks if not draft.as_written else ():
        for name, existing in _pointers(block, said, schema):
            if f"{block.resource}.{name}" in draft.must_exist or name in draft.on_path:
                continue
            draft.must_exist = draft.must_exist | {f"{block.resource}.{name}": existing}
            if not block.child(name) and (twin := edits.with_added(draft, block, name, None, schema)):
                draft.text, draft.inventions = twin.text, twin.inventions
                draft.added[name] = False
            add_dependencies(draft, schema)
            if draft.text != before:
                return True
    return False


def _pointers(block: Item, said: set[str], schema: Schema) -> Iterator[tuple[str, str]]:
    """Arguments that name another resource, each with its TYPE.ATTRIBUTE. Those that the answer names come first."""
    found = []
    for name, argument in (schemas.inside(schema, block) or {}).get("attributes", {}).items():
        parts = _POINTER.fullmatch(name)
        if not parts or "string" not in str(argument.get("type")):
            continue
        stem, ending = parts.groups()
        is_named = stem.rpartition("_")[2] in said and argument.get("optional", argument.get("required"))
        if (is_named or argument.get("required")) and (other := _type_named(stem, block.labels[0], schema)):
            known = (schemas.of_resource(schema, other) or {}).get("attributes", {})
            attribute = next((it for it in (name, ending or "name", "id") if it in known), "id")
            found.append((not is_named, not block.child(name), name, f"{other}.{attribute}"))
    return ((name, existing) for _, _, name, existing in sorted(found))


def _type_named(stem: str, own: str, schema: Schema) -> str | None:
    """The one whose name starts most like our own: for acme_box_service, "cluster" is an acme_box_cluster."""
    words = own.split("_")
    names = ("_".join([*words[:length], stem]) for length in range(len(words) - 1, 0, -1))
    found = next((it for it in names if it in schema.get("resource_schemas", {})), None)
    return None if found == own else found
