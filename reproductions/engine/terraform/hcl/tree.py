"""Blocks and arguments with their places in the text, and edits at those places."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import hcl2
from lark.exceptions import UnexpectedInput

from reproductions.engine.terraform.hcl.scan import mask

MARK = "# assumed: "
RESOURCE_BLOCKS = ("resource", "data", "ephemeral")
META_ARGUMENTS = {"count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection"}


class Unparsable(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(f"line {line} is not HCL")
        self.line = line


@dataclass(eq=False)
class Item:
    """An argument, or a block: then its value is its braces and all between them."""

    name: str
    labels: tuple[str, ...]
    is_block: bool
    start: int
    value_start: int
    end: int
    document: str = field(repr=False)
    parent: "Item | None" = field(repr=False)
    children: list["Item"] = field(default_factory=list, repr=False)

    @property
    def text(self) -> str:
        return self.document[self.start : self.end]

    @property
    def value(self) -> str:
        return self.document[self.value_start : self.end]

    @property
    def line(self) -> int:
        return self.document.count("\n", 0, self.start) + 1

    @property
    def key(self) -> str:
        """Its name in the schema."""
        return self.labels[0] if self.is_dynamic else self.name

    @property
    def is_dynamic(self) -> bool:
        return self.name == "dynamic" and bool(self.labels)

    @property
    def body(self) -> "Item":
        """The block that holds its arguments."""
        return (self.child("content") if self.is_dynamic else None) or self

    @property
    def lineage(self) -> list["Item"]:
        """From the top-level block down to itself."""
        return [*self.parent.lineage, self] if self.parent else [self]

    @property
    def top(self) -> "Item":
        return self.lineage[0]

    @property
    def path(self) -> tuple[str, ...]:
        """Its place in the schema of its top-level block."""
        return tuple(item.key for item in self.lineage[1:] if item.parent and item.parent.body is item.parent)

    @property
    def resource(self) -> str | None:
        """The type of the resource that it is, or is in."""
        top = self.top
        if top.name not in RESOURCE_BLOCKS or len(top.labels) != 2:
            return None
        return top.labels[0] if top.name == "resource" else f"{top.name}.{top.labels[0]}"

    @property
    def address(self) -> str:
        """How other blocks refer to its top-level block."""
        top = self.top
        return ".".join([top.name.replace("variable", "var"), *top.labels]).removeprefix("resource.")

    @property
    def place(self) -> str:
        return ".".join([self.address, *self.path])

    @property
    def indent(self) -> str:
        return re.sub(r"\S.*", "", self.document[self.document.rfind("\n", 0, self.start) + 1 : self.start])

    def child(self, key: str) -> "Item | None":
        return next((child for child in self.children if child.key == key), None)


def walk(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        yield from walk(item.children)


def item_at(items: list[Item], line: int) -> Item | None:
    """The innermost item on a line."""
    covering = [item for item in walk(items) if item.line <= line <= item.line + item.text.count("\n")]
    return covering[-1] if covering else None


@lru_cache(maxsize=16)
def parse(text: str) -> list[Item]:
    try:
        tree = hcl2.parses_to_tree(text)
    except UnexpectedInput as error:
        raise Unparsable(error.line if error.line > 0 else text.count("\n") + 1) from None
    return _items(tree.children[0], text, mask(text), None)


def _items(body: Any, text: str, masked: str, parent: Item | None) -> list[Item]:
    items = []
    for node in body.children:
        if node.data not in ("attribute", "block"):
            continue
        start, is_block = node.meta.start_pos, node.data == "block"
        # The parser's spans run on over the blanks and comments that follow.
        end = start + len(masked[start : node.meta.end_pos].rstrip())
        sign = masked.index("{" if is_block else "=", start)
        value_start = sign if is_block else end - len(masked[sign + 1 : end].lstrip())
        words = re.compile(r'"[^"]*"|[^\s"]+').finditer(masked, start, sign)  # comments are blank there
        name, *labels = (text[it.start() : it.end()].strip('"') for it in words)
        item = Item(name, tuple(labels), is_block, start, value_start, end, text, parent)
        if is_block:
            inner = next(child for child in node.children if getattr(child, "data", None) == "body")
            item.children = _items(inner, text, masked, item)
        items.append(item)
    return items


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Applies the edits. Of two that overlap, the outer one stands."""
    parts, at = [], 0
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end > edit.start, -edit.end)):
        if edit.start >= at:
            parts += [text[at : edit.start], edit.text]
            at = edit.end
    return "".join([*parts, text[at:]])


def marked(code: str, reason: str) -> str:
    return f"{code} {MARK}{' '.join(reason.split())}".lstrip()


def removal(item: Item, reason: str) -> Edit:
    return Edit(item.start, item.end, marked("", reason))


def replacement(argument: Item, value: str, reason: str) -> Edit:
    """Replaces an argument's value, and gives the reason in a comment unless a heredoc ends there."""
    return Edit(argument.value_start, argument.end, value if value.startswith("<<") else marked(value, reason))


def addition(block: Item, code: str) -> Edit:
    """Adds lines at the end of a block."""
    lines = "".join(f"\n{block.indent}  {line}" if line else "\n" for line in code.split("\n"))
    inner_end = block.value_start + len(block.value[:-1].rstrip())
    on_one_line = "\n" not in block.document[inner_end : block.end]
    return Edit(inner_end, inner_end, f"{lines}\n{block.indent}" if on_one_line else lines)
