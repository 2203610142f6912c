"""The provider's source at one release."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from posixpath import dirname

from reproductions.engine.model.commits import History, Line
from reproductions.engine.suspects import go
from reproductions.engine.suspects.go import Declaration

MOST_FILES = 300  # that are read to follow calls
MOST_METHODS = 20  # a type with more, such as the provider's client, is used by everything
MOST_IMPORTS = 60  # a file with more only joins the provider's services together
_REFERENCE = re.compile(r"(?<![\w.])(\w+)(?:\.(\w+))?")


@dataclass
class Tree:
    history: History
    tag: str
    _texts: dict[str, str] = field(default_factory=dict)
    _declarations: dict[str, dict[str, Declaration]] = field(default_factory=dict)
    _imports: dict[str, dict[str, str]] = field(default_factory=dict)
    _packages: dict[str, dict[str, list[tuple[str, str]]]] = field(default_factory=dict)

    @cached_property
    def paths(self) -> list[str]:
        return list(filter(go.is_source, self.history.files(self.tag)))

    @cached_property
    def _folders(self) -> set[str]:
        return set(map(dirname, self.paths))

    def text(self, path: str) -> str:
        if path not in self._texts:
            self._texts[path] = self.history.file(self.tag, path) or ""
        return self._texts[path]

    def search(self, texts: Sequence[str]) -> list[Line]:
        return self.history.search(self.tag, texts, go.SOURCE)

    def declarations(self, path: str) -> dict[str, Declaration]:
        if path not in self._declarations:
            self._declarations[path] = go.declarations_in(path, self.text(path))
        return self._declarations[path]

    def imports(self, path: str) -> dict[str, str]:
        if path not in self._imports:
            self._imports[path] = go.imports_in(self.text(path))
        return self._imports[path]

    def declaration_at(self, line: Line) -> Declaration | None:
        return next((it for it in self.declarations(line.path).values() if it.holds(line.number)), None)

    def folder_of(self, package: str) -> str | None:
        """None for another module's package. A provider's module has often had several names."""
        module = re.search(r"(?m)^module\s+(\S+)", self.text("go.mod"))
        own = rf"(?:{re.escape(module[1])}|.*/terraform-provider-[\w-]+)" if module else r".*/terraform-provider-[\w-]+"
        found = re.fullmatch(rf"{own}(?:/v\d+)?(?:/(.*))?", package)
        folder = found and (found[1] or "")
        return folder if folder in self._folders else None

    def named(self, folder: str, name: str) -> list[Declaration]:
        """A function, a variable, or a type with its methods."""
        places = self._package(folder).get(name.partition(".")[0], [])
        if "." in name or len(places) > MOST_METHODS:
            places = [it for it in places if it[1] == name]
        readable = (it for it in places if it[0] in self._texts or len(self._texts) < MOST_FILES)
        return [found for path, whole in readable if (found := self.declarations(path).get(whole))]

    def referred_to(self, path: str, code: str) -> Iterator[Declaration]:
        """What some code in that file uses of the provider's own."""
        imports = self.imports(path)
        for first, second in dict.fromkeys(_REFERENCE.findall(go.without_strings(code))):
            if not (second and first in imports):
                yield from self.named(dirname(path), first)
            elif (folder := self.folder_of(imports[first])) is not None:
                yield from self.named(folder, second)

    def used_by(self, start: Iterable[Declaration], steps: int) -> Iterator[tuple[Declaration, int]]:
        """Each with the number of calls that lead to it, the nearest first."""
        known = {(it.path, it.name): it for it in start}
        level = list(known.values())
        for step in range(1, steps + 1):
            code = defaultdict(list)
            for it in level:
                if len(self.imports(it.path)) <= MOST_IMPORTS:
                    # A struct only holds its fields from other packages.
                    code[it.path].append(re.sub(r"\b\w++\.\w+", "", it.code) if it.is_a_type else it.code)
            used = (it for path, parts in code.items() for it in self.referred_to(path, "\n".join(parts)))
            new = {(it.path, it.name): it for it in used if (it.path, it.name) not in known}
            known |= new
            level = list(new.values())
            yield from ((it, step) for it in level)

    def _package(self, folder: str) -> dict[str, list[tuple[str, str]]]:
        """The file and the whole name of what it declares, with a type's methods under the type."""
        if folder not in self._packages:
            files = [f":(glob){folder}{folder and '/'}*.go", *go.SOURCE[1:]]
            index = self._packages[folder] = {}
            for line in self.history.search(self.tag, ["func ", "type ", "var "], files):
                if name := next(go.names_of([line.text])):
                    index.setdefault(name.partition(".")[0], []).append((line.path, name))
        return self._packages[folder]
