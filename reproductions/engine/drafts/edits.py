"""Small edits that turn one version of a configuration into another. Each gives a twin, or None if it cannot."""

import re

from reproductions.engine.drafts import marks
from reproductions.engine.drafts.draft import Draft, Placeholder
from reproductions.engine.drafts.prepare import lines_for
from reproductions.engine.model.printed import Path
from reproductions.engine.model.toolchain import Schema
from reproductions.engine.terraform import schema as schemas
from reproductions.engine.terraform import values
from reproductions.engine.terraform.hcl import literals
from reproductions.engine.terraform.hcl.references import arguments, undeclared
from reproductions.engine.terraform.hcl.scan import mask, quoted
from reproductions.engine.terraform.hcl.tree import (
    META_ARGUMENTS,
    Edit,
    Item,
    addition,
    edited,
    marked,
    removal,
    replacement,
    walk,
)


def with_edits(draft: Draft, edits: list[Edit]) -> Draft | None:
    twin = draft.twin()
    return twin if edits and twin.edit(edits) else None


def written(value: str, kind: object) -> str:
    """As HCL, of a value that prose gives with or without quotes."""
    if value == "empty":
        return '""' if not isinstance(kind, list) else "{}" if kind[0] in ("map", "object") else "[]"
    parts = literals.elements(value)
    if parts is not None and value.startswith("["):
        return literals.joined(value, [written(part, "") for part in parts])
    if parts and all(_is_a_plain_entry(part) for part in parts):
        return literals.joined(value, parts)
    is_a_bare_number = kind == "string" and value[:1].isdigit()
    scalar = value if literals.is_literal(value) and not is_a_bare_number else quoted(value.strip("\"'"))
    return f"[{scalar}]" if isinstance(kind, list) and kind[0] in ("list", "set") and scalar != "null" else scalar


def _is_a_plain_entry(entry: str) -> bool:
    pair = re.fullmatch(r'(?:[\w-]+|"[\w./:-]+") *= *(.+)', entry)
    return bool(pair and literals.is_literal(pair[1]))


def with_value(draft: Draft, argument: Item, value: str) -> Draft | None:
    return draft if argument.value == value else with_edits(draft, [replacement(argument, value, marks.EDIT)])


def without(draft: Draft, items: list[Item]) -> Draft | None:
    return with_edits(draft, [removal(item, f"{item.key} {marks.REMOVED}") for item in items])


def with_added(draft: Draft, holder: Item, name: str, value: str | None, schema: Schema) -> Draft | None:
    """With no value, one is made up."""
    twin, block = draft.twin(), schemas.inside(schema, holder) or {}
    if value is None or name in block.get("block_types", {}):
        code = "\n".join(lines_for(twin, block, name, holder.place))
        twin.added.pop(name)
    else:
        code = marked(f"{name} = {value}", marks.EDIT)
    return twin if twin.edit([addition(holder.body, code)]) else None


def item_on(draft: Draft, address: str, path: Path) -> Item | None:
    item = next((it for it in draft.items if it.address == address), None)
    for name in path:
        item = item and item.body.child(name)
    return item


def with_path(draft: Draft, address: str, path: Path, value: str | None, schema: Schema) -> Draft | None:
    """With the argument or block at the path, and the blocks on the way to it. With no value, one is made up."""
    twin: Draft | None = draft
    for depth, name in enumerate(path, 1):
        holder = twin and item_on(twin, address, path[: depth - 1])
        if not (twin and holder and holder.is_block):
            return None
        is_last = depth == len(path)
        if not (item := holder.body.child(name)):
            if not is_last and name not in (schemas.inside(schema, holder) or {}).get("block_types", {}):
                return None
            twin = with_added(twin, holder, name, value if is_last else None, schema)
        elif is_last and value is not None:
            twin = None if item.is_block else with_value(twin, item, value)
    return twin


def with_varied(draft: Draft, item: Item, down: bool = False) -> Draft | None:
    """Of a block, the last argument that can be varied."""
    for argument in reversed([it for it in arguments([item]) if it.name not in META_ARGUMENTS]):
        twin = draft.twin()
        if value := _other(twin, argument.value, argument, down):
            return twin if twin.edit([replacement(argument, value, "any other value")]) else None
    return None


def with_one_more(draft: Draft, item: Item) -> Draft | None:
    twin = draft.twin()
    if item.is_block:
        edits = _other_placeholders(twin, item, item.start, item.text)
        copy = edited(item.text, edits) if edits else literals.varied(item.text[item.value_start - item.start :])
        code = copy if edits or not copy else item.text[: item.value_start - item.start] + copy
        change = code and Edit(item.end, item.end, f"\n{item.indent}{marked('', 'one more')}\n{item.indent}{code}")
    else:
        value = _one_more(twin, item)
        change = value and replacement(item, value, "one more")
    return twin if change and twin.edit([change]) else None


def with_one_fewer(draft: Draft, item: Item) -> Draft | None:
    """None if it is the only one."""
    if item.is_block:
        alike = siblings(item)
        return without(draft, alike[-1:]) if len(alike) > 1 else None
    parts = literals.elements(item.value) or []
    return with_value(draft, item, literals.joined(item.value, parts[:-1])) if len(parts) > 1 else None


def siblings(item: Item) -> list[Item]:
    return [it for it in item.parent.children if it.key == item.key] if item.parent else [item]


def _one_more(draft: Draft, argument: Item) -> str | None:
    placeholder = draft.placeholders.get(argument.value)
    like = placeholder.value if placeholder else argument.value
    if placeholder and like.startswith(("[", "{ ")):
        more = draft.invent(Placeholder(like, "varied"), f"{argument.place}.more")
        return f"{'concat' if like.startswith('[') else 'merge'}({argument.value}, {more})"
    if (parts := literals.elements(like)) is None:
        return None
    last = parts[-1] if parts else '"example"'
    extra = 'assumed = "example"' if like.startswith("{") else _other(draft, last, argument)
    return literals.joined(like, [*parts, extra]) if extra else None


def _other(draft: Draft, value: str, argument: Item, down: bool = False) -> str | None:
    """Another value for the argument.

    A whole value becomes a placeholder, so that a validator's refusal can suggest another.
    """
    place = f"{argument.place}.other"
    if literals.is_literal(value) and (other := literals.varied(value, down)):
        return draft.invent(Placeholder(other, "varied", [value]), place)
    if value == argument.value and (source := _source_of(draft, value)):
        return _other(draft, source, argument, down) if source != value else None
    start = argument.value_start + argument.value.rindex(value) if value in argument.value else argument.end
    edits = _other_placeholders(draft, argument, start, value)
    if edits:
        return edited(value, edits[-1:])
    if other := literals.varied(value, down):
        return other
    sources = ((it, _source_of(draft, it)) for it in re.findall(r"\b(?:var|local)\.\w+", mask(value)))
    others = ((reference, literals.varied(source, down)) for reference, source in sources if source)
    return next((value.replace(reference, f"({other})") for reference, other in others if other), None)


def _source_of(draft: Draft, reference: str) -> str | None:
    """The literal behind a variable or a local value."""
    kind, _, name = reference.partition(".")
    blocks = [it for it in draft.items if it.address == reference or (kind == "local" and it.name == "locals")]
    found = (it.child("default" if kind == "var" else name) for it in blocks)
    return next((it.value for it in found if it and not re.search(r"[a-z]\.[a-z]", mask(it.value))), None)


def _other_placeholders(draft: Draft, item: Item, start: int, text: str) -> list[Edit]:
    """For a piece of the item's text: each undeclared reference in it gets a value of its own."""
    inside, edits = list(walk([item])), []
    for reference in undeclared(draft.items):
        if reference.argument in inside and start <= reference.start < start + len(text):
            template = draft.placeholders[reference.text].value
            varies = re.search(r"\{(?:n|word)\b", template)
            if template != values.UNKNOWN_UNTIL_APPLY and (other := template if varies else literals.varied(template)):
                invented = draft.invent(Placeholder(other, "varied", [template]), f"{item.place}.other")
                edits.append(Edit(reference.start - start, reference.end - start, invented))
    return edits


def altered(before: list[Item], after: list[Item]) -> list[Item]:
    """The innermost items that are not the same in both: those of the earlier version, then those only in the later."""
    gone, come = (
        [it for it in own if _essence(it) not in map(_essence, other)]
        for own, other in ((before, after), (after, before))
    )
    found = []
    for item in gone:
        twin = next(
            (it for it in come if (it.key, it.labels, it.is_block) == (item.key, item.labels, item.is_block)), None
        )
        come = [it for it in come if it is not twin]
        found += altered(item.children, twin.children) if twin and item.is_block else [item]
    return found + come


def _essence(item: Item) -> object:
    """Without layout and comments."""
    if item.is_block:
        return item.name, item.labels, [_essence(child) for child in item.children]
    code = mask(item.value)
    return item.name, "".join(
        char for char, sign in zip(item.value, code, strict=True) if not sign.isspace() and sign != ","
    )
