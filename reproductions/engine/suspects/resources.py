"""Which files make a resource type. Providers lay them out differently, but declare a type in a few ways."""

import re
from collections.abc import Iterator
from posixpath import basename, dirname

from reproductions.engine.model.commits import Line
from reproductions.engine.suspects.tree import Tree
from reproductions.engine.terraform.names import words_in

# An annotation, the framework's Metadata, a typed resource's name, and a resource that registers itself.
_DECLARES = re.compile(r'\s*(?://\s*@\w+\(|\S*TypeName\s*=.*|return |Name:\s+)"[^"]*"')
_KINDS = {"data": r"data_?source|(?:^|[/_])data_|@\w*DataSource", "ephemeral": "ephemeral"}
_NO_KIND = re.compile(r"(?i)sweep|(?:^|/)list_|_list_resource|_resource_list|@\w*List|_action\.go")
_FILLERS = {"resource", "data", "source", "datasource", "ephemeral", "go"}
ENTRY_LINES = 3


def files_of(resource: str, tree: Tree) -> list[str]:
    """Empty if the source has no sign of it. A data source's name starts with "data."."""
    kind, _, name = resource.rpartition(".")
    lines = tree.search(_spellings(name))
    declaring = [(it.path, it.text) for it in lines if _DECLARES.match(it.text)]
    registered = [it for line in lines for it in _registered(line, name, tree)]
    named = [(it, "") for it in tree.paths if _is_named_for(it, name)]
    for found in (registered, declaring, named):
        if fitting := [path for path, sign in found if _kind(f"{path} {sign}".replace(name, "")) == kind]:
            return list(dict.fromkeys(fitting))
    # One that speaks the plugin protocol itself has a folder of its own.
    return [it for it in tree.paths if lines and name.partition("_")[2] in dirname(it).split("/")]


def may_have(tree: Tree, resource: str) -> bool:
    return bool(tree.search(_spellings(resource.rpartition(".")[2])) or files_of(resource, tree))


def _spellings(name: str) -> list[str]:
    rest = name.partition("_")[2]
    return [f'"{name}"', *([f'"_{rest}"', f'"%s_{rest}"'] if rest else [])]


def _registered(line: Line, name: str, tree: Tree) -> Iterator[tuple[str, str]]:
    """The file and the name of the function that makes an entry in a map of types."""
    if not line.text.lstrip().startswith(f'"{name}":'):
        return
    entry = [line.text]
    if line.text.endswith("{"):
        entry = tree.text(line.path).split("\n")[line.number : line.number + ENTRY_LINES]
    # The innermost call, since some providers wrap each resource.
    if calls := re.findall(r"[\w.]+(?=\(|\{\})", next((it for it in entry if "(" in it or "{}" in it), "")):
        yield from ((it.path, it.name) for it in tree.referred_to(line.path, calls[-1]))


def _is_named_for(path: str, name: str) -> bool:
    prefix, *wanted = [it for it in words_in(name) if it not in _FILLERS] or [""]
    own = "".join(it for it in words_in(basename(path)) if it not in _FILLERS and it != prefix)
    return bool(own) and "".join(wanted) in (own, basename(dirname(path)) + own)


def _kind(signs: str) -> str | None:
    if _NO_KIND.search(signs):
        return None
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, signs, re.IGNORECASE)), "")
