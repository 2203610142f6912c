"""A configuration with nothing spare: no comments but our marks, and no declaration that nothing uses."""

import re

from reproductions.engine.model.scenario import Scenario
from reproductions.engine.terraform.hcl.scan import mask
from reproductions.engine.terraform.hcl.tree import MARK, Edit, Item, edited, parse


def lines_in(scenario: Scenario) -> int:
    return sum(bool(line.strip()) for text in scenario.configurations.values() for line in text.split("\n"))


def tidy(text: str) -> str:
    """The text without unused declarations or comments. Raises Unparsable. Alignment is left to Terraform's fmt."""
    while unused := [it for name, it in declarations(parse(text)).items() if _is_unused(name, it)]:
        text = edited(text, [Edit(it.start, it.end, "") for it in unused])
    blocks = [it for it in parse(text) if it.children or it.name not in ("locals", "provider")]
    return "\n".join(_printed(block, "") for block in sorted(blocks, key=lambda it: it.name != "terraform"))


def declarations(items: list[Item]) -> dict[str, Item]:
    """Blocks and local values, by the name that refers to each."""
    found = {it.address: it for it in items if it.labels and it.name != "provider"}
    return found | {f"local.{value.name}": value for it in items if it.name == "locals" for value in it.children}


def refers_to(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(name)}(?![\w-])", mask(text + "\n")))


def mark_on(item: Item) -> str:
    """Why it is ours, and not the reporter's."""
    rest = item.document[item.value_start + 1 if item.is_block else item.end :].partition("\n")[0].strip()
    return rest.removeprefix(MARK).partition(f" {MARK}")[0] if rest.startswith(MARK) else ""


def _is_unused(name: str, item: Item) -> bool:
    return name.startswith(("var.", "local.")) and not refers_to(
        item.document[: item.start] + item.document[item.end :], name
    )


def _printed(item: Item, indent: str) -> str:
    mark = f" {MARK}{why}" if (why := mark_on(item)) else ""
    if not item.is_block:
        return f"{indent}{item.name} = {_bare(item.value)}{mark}\n"
    head = " ".join([item.name, *(f'"{label}"' for label in item.labels)])
    if not (item.children or mark):
        return f"{indent}{head} {{}}\n"
    gaps = ("\n" if it.is_block and it is not item.children[0] else "" for it in item.children)
    body = "".join(gap + _printed(it, f"{indent}  ") for gap, it in zip(gaps, item.children, strict=True))
    return f"{indent}{head} {{{mark}\n{body}{indent}}}\n"


def _bare(value: str) -> str:
    """Without comments, blank lines and the commas that dropped elements leave. In a heredoc, all of those count."""
    if "<<" in value:
        return value
    value = "".join(" " if sign == " " else char for char, sign in zip(value, mask(value), strict=True))
    spare = re.finditer(r"\s+(?=\n)|, *(?=[]}])|(?<=[\[{])\s+(?=[]}])", mask(value))
    return edited(value, [Edit(*it.span(), "") for it in spare])
