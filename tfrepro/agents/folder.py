"""The one folder that the tools read and write in. A report can talk an agent into asking for any path."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from reproductions.engine.export import steps_folder
from reproductions.engine.model.errors import BadInput

SUFFIXES = (".md", ".txt", ".json")


@dataclass(frozen=True)
class Folder:
    root: Path  # with its links resolved

    def report(self, name: str) -> Path:
        if (path := self._inside(name)).suffix not in SUFFIXES:
            raise BadInput(f"{name} is not a report, whose name ends in {', '.join(SUFFIXES)}.")
        if not path.is_file():
            raise BadInput(f"There is no file {name} in {self.root}. list_reports gives the names.")
        return path

    def reports(self) -> Iterator[str]:
        for parent, folders, files in os.walk(self.root):
            folders[:] = sorted(it for it in folders if not it.startswith("."))
            shown = (Path(parent, it) for it in sorted(files) if it.endswith(SUFFIXES) and not it.startswith("."))
            yield from (str(it.relative_to(self.root)) for it in shown)

    def destination(self, name: str) -> Path:
        steps_folder.check_destination(path := self._inside(name))
        return path

    def _inside(self, name: str) -> Path:
        if not name.isprintable() or len(name.encode()) > 250:
            raise BadInput("A path has at most 250 characters, all printable.")
        if not (path := Path(os.path.realpath(self.root / name))).is_relative_to(self.root):
            raise BadInput(f"{name} is outside {self.root}, the folder that `tfrepro mcp` was given.")
        if any(it.startswith(".") for it in path.relative_to(self.root).parts):
            raise BadInput(f"{name} is hidden, and hidden files and folders are left alone.")
        return path
