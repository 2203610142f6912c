"""What expressions refer to, and which of those the configuration does not declare."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reproductions.engine.terraform.hcl.scan import closing, mask
from reproductions.engine.terraform.hcl.tree import Item, walk

_ROOT = re.compile(r"(?<![\w.:~-])(?:(?<=\W)|^)[A-Za-z_][\w-]*")
_STEP = re.compile(r"\.(?:[\w-]*\w|\*)|\[")
INPUTS = {"var", "local", "each"}  # roots whose values the reporter chose, and no provider computed
_BUILT_IN = {"path", "terraform", "self"}
_KEYWORDS = {"true", "false", "null", "for", "in", "if", "else", "endif", "endfor"}
_NO_VALUES = {"lifecycle", "depends_on", "provider"}


@dataclass(frozen=True)
class Reference:
    """A whole traversal, such as module.network.subnet_ids["a"]."""

    text: str
    start: int
    end: int
    argument: Item

    @property
    def names(self) -> list[str]:
        return re.findall(r"[A-Za-z_][\w-]*", re.sub(r"\[[^\]]*\]", "", self.text))

    @property
    def address(self) -> str:
        return ".".join(self.names[: 3 if self.names[0] in ("data", "ephemeral") else 2])

    @property
    def is_whole_value(self) -> bool:
        return self.argument.value in (self.text, f'"${{{self.text}}}"')


def arguments(items: list[Item]) -> list[Item]:
    """Those whose values are expressions, not names or types."""
    return [
        item
        for item in walk(items)
        if not item.is_block
        and item.top.name != "variable"
        and not (item.name == "iterator" and item.parent and item.parent.is_dynamic)
        and not (item.resource and item.path and item.path[0] in _NO_VALUES)
    ]


def references_in(argument: Item) -> list[Reference]:
    code = mask(argument.value + "\n")
    bound = {name for pair in re.findall(r"\bfor\s+(\w+)(?:\s*,\s*(\w+))?\s+in\b", code) for name in pair}
    found = []
    for root in _ROOT.finditer(code):
        end = root.end()
        while step := _STEP.match(code, end):
            end = (closing(code, end) or len(code) - 1) + 1 if step[0] == "[" else step.end()
        is_bare_word = end == root.end() and root[0] not in bound
        if root[0] in bound | _BUILT_IN | _KEYWORDS or (is_bare_word and root[0] != argument.value):
            continue
        offset = argument.value_start
        found.append(Reference(argument.value[root.start() : end], offset + root.start(), offset + end, argument))
    return found


def iterator_name(block: Item) -> str:
    if not block.is_dynamic:
        return "each"
    iterator = block.child("iterator")
    return iterator.value.strip('"') if iterator else block.key


def declaration(reference: Reference, items: list[Item]) -> Item | None:
    """The block, local value, count or for_each that gives a reference its value."""
    root, argument = reference.names[0], reference.argument
    if root == "count":
        return argument.top.child("count")
    for block in reversed(argument.lineage[:-1]):
        iterates = block.is_dynamic or block is argument.top
        if iterates and root == iterator_name(block) and (source := block.child("for_each")) is not argument:
            return source if source and not is_made_up(source) else None
    if root == "local":
        local_values = (value for block in items if block.name == "locals" for value in block.children)
        return next((value for value in local_values if reference.names[1:2] == [value.name]), None)
    return next((block for block in items if block.address == reference.address), None)


MADE_UP_FOR_EACH = '{ assumed = "one" }'


def is_made_up(for_each: Item) -> bool:
    return for_each.value == MADE_UP_FOR_EACH


def undeclared(items: list[Item]) -> Iterator[Reference]:
    """Yields the outermost undeclared references. An index goes with the reference that it is in."""
    for argument in arguments(items):
        covered = 0
        for reference in references_in(argument):
            if reference.start >= covered and not _is_declared(reference, items):
                covered = reference.end
                yield reference


def _is_declared(reference: Reference, items: list[Item]) -> bool:
    """Whether it is declared, and for a resource its index too: no placeholder could pick an instance."""
    source = declaration(reference, items)
    if not source or source.name != "resource" or not reference.text.startswith(f"{reference.address}["):
        return source is not None
    inner = (it for it in references_in(reference.argument) if reference.start < it.start < reference.end)
    return all(declaration(it, items) for it in inner)


def sources_behind(item: Item, items: list[Item]) -> list[Item]:
    """The variables, locals, data sources and resources that it refers to, through all but the last of those."""
    found, seen, queue = [], set(), arguments([item])
    while queue:
        if (argument := queue.pop()) not in seen:
            seen.add(argument)
            sources = [source for it in references_in(argument) if (source := declaration(it, items))]
            found += sources
            queue += arguments([it for it in sources if it.name != "resource"])
    return found


def resources_behind(item: Item, items: list[Item]) -> set[str]:
    return {it.address for it in sources_behind(item, items) if it.name == "resource"} - {item.address}


def undeclared_behind(item: Item, items: list[Item]) -> list[Reference]:
    """The undeclared references whose values can reach an item, through locals and other resources too."""
    found, seen, queue = [], set(), arguments([item])
    while queue:
        if (argument := queue.pop()) in seen:
            continue
        seen.add(argument)
        for reference in references_in(argument):
            source = declaration(reference, items)
            if source is None or not _is_declared(reference, items):
                found.append(reference)
            elif source.is_block and source.name == "resource":
                queue += arguments([child for child in source.children if child.key in reference.names[2:3]])
            else:
                queue += arguments([source])
    return found
