"""A panic's frames, found in the source."""

import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest
from posixpath import basename

from reproductions.engine.model.printed import Panic
from reproductions.engine.suspects.go import Declaration
from reproductions.engine.suspects.tree import Tree

MOST_FRAMES = 8


def own_frames(panic: Panic, tree: Tree) -> list[tuple[Declaration, int | None]]:
    """Innermost first. Each has its line, if the trace gives one and the function does hold it in this tree."""
    found: list[tuple[Declaration, int | None]] = []
    for frame, place in zip_longest(panic.frames, panic.places, fillvalue=""):
        if declaration := _declaration(frame, tree):
            file, _, line = (place or ("" if found else panic.place)).partition(":")
            fits = file == basename(declaration.path) and declaration.holds(int(line))
            found.append((declaration, int(line) if fits else None))
    return found[:MOST_FRAMES]


def packages_that_panicked(panic: Panic, tree: Tree) -> Iterator[str]:
    """Those that the provider's own code had called. The frames further out are in every trace."""
    packages = (_parts(it)[0] for it in panic.frames)
    return takewhile(lambda it: tree.folder_of(it) is None, packages)


def _parts(frame: str) -> tuple[str, list[str]]:
    """The package, and the names after it: a function's, or a type's and a method's, and then any closure's."""
    above, slash, last = re.sub(r"\[.*\]|[(*)]", "", frame).rpartition("/")
    package, *names = last.split(".")
    return f"{above}{slash}{package}".replace("%2e", ".").rpartition("/vendor/")[2], names


def _declaration(frame: str, tree: Tree) -> Declaration | None:
    package, names = _parts(frame)
    if not names:
        return None
    folder = "" if package == "main" else tree.folder_of(package)
    for name in (".".join(names[:2]), names[0]):
        if folder is not None and (found := [it for it in tree.named(folder, name) if it.name == name]):
            return found[0]
    return None
