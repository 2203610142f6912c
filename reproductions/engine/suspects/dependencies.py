"""Commits that update a library."""

import re
from collections.abc import Collection, Iterator, Sequence

from reproductions.engine.model.commits import History
from reproductions.engine.suspects.tree import Tree

_REQUIRED = re.compile(r"(?m)^(?:require)?[ \t]+([\w.~/-]+) (v\S+)")


def updates(history: History, commits: Sequence[str], older: Tree, newer: Tree) -> Iterator[tuple[str, str, str]]:
    """Each commit with a module and its new version, if the two releases differ in that module."""
    before, after = (dict(_REQUIRED.findall(it.text("go.mod"))) for it in (older, newer))
    for commit, hunks in history.patches(commits, ["go.mod"]):
        added, removed = (
            dict(_REQUIRED.findall("\n".join(line[1:] for it in hunks for line in it.lines if line[0] == mark)))
            for mark in "+-"
        )
        for module, version in added.items():
            if removed.get(module, version) != version and before.get(module) != after.get(module):
                yield commit, module, version


def has_one_of(module: str, packages: Collection[str]) -> bool:
    return any(f"{it}/".startswith(f"{module}/") for it in packages)
