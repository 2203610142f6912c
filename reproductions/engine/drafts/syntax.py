"""Rewrites a configuration for a Terraform or a schema that spells it in another way."""

import re
from typing import Any

from reproductions.engine.drafts.draft import Draft
from reproductions.engine.model.assumptions import Dropped
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.text import one_line
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform.hcl.literals import element_spans, elements
from reproductions.engine.terraform.hcl.references import arguments, references_in
from reproductions.engine.terraform.hcl.scan import closing, mask
from reproductions.engine.terraform.hcl.tree import Edit, Item, walk


def match_to_schema(draft: Draft, schema: Schema) -> None:
    """Rewrites blocks as arguments, or the reverse, as the schema has them.

    Terraform 0.11 took "tags {" and "rule = {" alike, and a major release can make blocks into a list.
    """
    while True:
        edits = []
        for item in walk(draft.items):
            if found := _as_the_schema_has_it(item, schema):
                edits += found
                is_a_list = found[0].text.startswith(f"{item.name} = [")
                draft.notes.append((Dropped.LISTED if is_a_list else Dropped.REWRITTEN)(item.name, item.address))
        if not edits or not draft.edit(edits):
            return


def _as_the_schema_has_it(item: Item, schema: Schema) -> list[Edit]:
    is_a_default = item.top.name == "variable" and item.path == ("default",)
    block = (schemas.around(schema, item) if schemas.is_described(item) else None) or {}
    described = block.get("attributes", {}).get(item.name)
    if not item.is_block:
        return _as_blocks(item) if item.name in block.get("block_types", {}) else []
    if item.labels or not (is_a_default or described) or schemas.nested(block, item.name):
        return []
    if not (described and "nested_type" in described):
        return [Edit(item.start, item.value_start, f"{item.name} = ")]
    first, *others = _namesakes(item)
    if item is not first or not all(map(_fits_in_an_object, walk([first, *others]))):
        return []
    return [
        Edit(first.start, first.end, _as_an_argument(first, described)),
        *(Edit(it.start, it.end, "") for it in others),
    ]


def _fits_in_an_object(item: Item) -> bool:
    """An object has no labels, and would keep only one value of an argument that is set twice."""
    return not item.labels and (item.is_block or len(_namesakes(item)) == 1)


def _namesakes(block: Item) -> list[Item]:
    return [it for it in (block.parent.children if block.parent else [block]) if it.key == block.key]


def _as_an_argument(item: Item, described: dict[str, Any]) -> str:
    """For the first of the blocks that have its name."""
    if not item.is_block:
        return item.text
    inner = described.get("nested_type", {})
    objects = []
    for block in _namesakes(item):
        firsts = (it for it in block.children if it is _namesakes(it)[0])
        lines = (_as_an_argument(it, inner.get("attributes", {}).get(it.name, {})) for it in firsts)
        objects.append("".join(["{\n", *(f"{item.indent}  {line}\n" for line in lines), item.indent, "}"]))
    is_a_list = inner.get("nesting_mode") in ("list", "set") or len(objects) > 1
    return f"{item.name} = " + (f"[{', '.join(objects)}]" if is_a_list else objects[0])


def _as_blocks(item: Item) -> list[Edit]:
    objects = (elements(item.value) or []) if item.value.startswith("[") else [item.value]
    if not objects or not all(it.startswith("{") and it.endswith("}") for it in objects):
        return []
    blocks = (f"{item.name} {_as_a_body(it, item.indent)}" for it in objects)
    return [Edit(item.start, item.end, f"\n{item.indent}".join(blocks))]


def _as_a_body(value: str, indent: str) -> str:
    """A map as the body of a block, which has neither commas nor quoted keys."""
    entries = elements(value)
    if not entries or ("\n" in value and not re.search(r'(?m),\s*$|^\s*"~+"\s*[=:]', mask(value))):
        return value
    lines = (re.sub(r'^"?([\w-]+)"?\s*[=:]\s*', r"\1 = ", it) for it in entries)
    return "".join(["{\n", *(f"{indent}  {line}\n" for line in lines), indent, "}"])


def modernised(draft: Draft, item: Item, error: Diagnostic) -> list[Edit]:
    """For an error about what Terraform 0.11 took. The report's own error may be just that, so none is foreseen."""
    if item.is_block:
        return []
    message, edits = one_line(error.message), []
    if because := re.search(r'resource instance key: Because (\S+) (?:(has "count")|does not have)', message):
        edits = _indexed(item, because[1], bool(because[2]))
    elif re.search(r'the "(?:list|map)" function was deprecated', message):
        edits = _without_old_functions(item)
    elif re.search(r"element \d+: string required", message) and re.match(r'(?s)\[.*"\$\{', item.value):
        # A list was passed on in brackets. One that we made up is given another value instead.
        edits = [] if draft.invented_behind(item) else [Edit(item.value_start, item.end, f"flatten({item.value})")]
    if edits:
        draft.notes.append(Dropped.MODERNISED(item.name, item.address))
    return edits


def _indexed(item: Item, address: str, has_a_count: bool) -> list[Edit]:
    """Edits that add or drop index 0 in references to a resource. Terraform 0.11 took both forms."""
    edits = []
    for reference in (it for argument in arguments([item]) for it in references_in(argument) if it.address == address):
        at, rest = reference.start + len(address), reference.text[len(address) :]
        if has_a_count and re.match(r"\.[a-z]", rest):
            edits.append(Edit(at, at, "[0]"))
        elif not has_a_count and (index := re.match(r"\.0\b|\[0\]", rest)):
            edits.append(Edit(at, at + index.end(), ""))
    return edits


def _without_old_functions(item: Item) -> list[Edit]:
    edits, code, at = [], mask(item.value + "\n"), item.value_start
    for call in re.finditer(r"(?<![\w.])(list|map)\(", code):
        if (end := closing(code, call.end() - 1)) is None:
            continue
        opener, closer = ("tolist([", "])") if call[1] == "list" else ("tomap({ ", " })")
        edits += [Edit(at + call.start(), at + call.end(), opener), Edit(at + end, at + end + 1, closer)]
        # A map's arguments are keys and values in turn.
        spans = element_spans(f"[{item.value[call.end() : end]}]") if call[1] == "map" else None
        for (key, key_end), (value, _) in zip((spans or [])[::2], (spans or [])[1::2], strict=False):
            key, key_end, value = (call.end() - 1 + it for it in (key, key_end, value))
            name = item.value[key:key_end]
            edits.append(Edit(at + key, at + value, f"{name} = " if name.startswith('"') else f"({name}) = "))
    return edits
