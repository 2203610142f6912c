"""Follows a secret back through variables and locals, to wherever its value is written."""

from collections import defaultdict
from collections.abc import Sequence

from reproductions.engine.secrets.literals import Findings
from reproductions.engine.secrets.names import Sign
from reproductions.engine.secrets.outline import Node, objects_in, under

LONGEST_CHAIN = 20


def follow(texts: Sequence[tuple[Findings, list[Node]]]) -> dict[str, Sign]:
    """Adds to each text's findings, given its outline. The variables are returned, since a shell can set them too."""
    sources: dict[str, list[tuple[Findings, Node]]] = defaultdict(list)
    for findings, entries in texts:
        for address, node in _definitions(entries):
            sources[address].append((findings, node))
    followed: dict[str, Sign] = {}
    for _ in range(LONGEST_CHAIN):
        wanted = [it for findings, _ in texts for it in findings.references.items()]
        if not (new := {name: sign for name, sign in sorted(wanted) if name not in followed or sign > followed[name]}):
            break
        followed |= new
        for reference, sign in new.items():
            root, name, *path = reference.split(".")
            for findings, node in sources.get(f"{root}.{name}", [])[:50]:
                findings.take(under([node], path) or ([] if node.objects and path else [node]), sign)
    return {name.split(".")[1]: sign for name, sign in followed.items() if name.startswith("var.")}


def _definitions(top: list[Node]) -> list[tuple[str, Node]]:
    """Returns what gives each variable and local its value.

    What stands at the top, alone or in one pair of braces, may be a file of variables.
    """
    loose = [*top, *(child for node in top if not node.key for child in node.children)]
    found = [(f"var.{node.key}", node) for node in loose if not node.labels]
    for node in (node for entries in objects_in(top) for node in entries):
        if node.key == "locals":
            found += [(f"local.{it.key}", it) for it in node.children]
        elif node.key == "variable" and node.labels:
            found += [(f"var.{node.labels[0]}", it) for it in node.named("default")]
        elif node.key in ("variable", "variables", "inputs", "module"):  # also in JSON, a test and Terragrunt
            found += [
                (f"var.{it.key}", value) for it in node.children for value in it.named("default", "value") or [it]
            ]
    return found
