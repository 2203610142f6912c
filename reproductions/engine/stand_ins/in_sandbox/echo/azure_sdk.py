"""Azure's Python packages, read as text: which paths there are, and what the answers at them hold.

They are generated, in one of two styles. To import the larger ones would take seconds and hundreds of megabytes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

from reproductions.engine.stand_ins.in_sandbox.echo.objects import fit

_BUILDER = re.compile(r'(?ms)^def (build_\w+)\(.*?_url = [^/]*"(/[^"]*)".*?HttpRequest\(\s*method="(\w+)"')
_REST_FIELD = re.compile(
    r"(?m)^    (\w+): ([^=\n]*(?:\n[ ]+[^=\n]*){0,3}?)= \(?\s*rest_(?:field|discriminator)\(([^)]*)\)"
)
_MAPPED = re.compile(r'"(\w+)": \{\s*"key": "([^"]+)",\s*"type": "([^"]+)"')
_PLAIN = {"str": "str", "int": "int", "float": "int", "bool": "bool", "datetime": "time", "iso-8601": "time"}


@dataclass(frozen=True)
class Field:
    path: tuple[str, ...]  # in the JSON
    kind: str  # str, int, bool, time, a model's name, or "" for any other
    is_list: bool = False
    is_read_only: bool = False
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Operation:
    method: str
    pattern: tuple[str, ...]  # one that starts with a blank can be under any scope
    statuses: tuple[int, ...]  # of a success
    model: str  # of the answer
    is_paged: bool
    package: "Package" = field(repr=False)

    def fit(self, segments: tuple[str, ...]) -> int | None:
        if self.pattern[0].startswith("{"):
            return fit(self.pattern[1:], segments[1 - len(self.pattern) :])
        return fit(self.pattern, segments)


@dataclass(frozen=True)
class Package:
    folder: Path

    @cached_property
    def operations(self) -> list[Operation]:
        return [it for file in sorted(self.folder.glob("operations/*.py")) for it in self._operations_in(file)]

    def _operations_in(self, file: Path) -> Iterator[Operation]:
        text = file.read_text(encoding="utf-8")
        built = {it[1]: it for it in _BUILDER.finditer(text)}
        for function in text.split("\n    def ")[1:]:
            if (called := re.search(r"= (build_\w+)\(", function)) and (builder := built.get(called[1])):
                model = re.search(r"ClsType\[[^=]*?_models\.(\w+)", function)
                statuses = re.search(r"status_code not in \[([\d, ]+)\]", function)
                yield Operation(
                    builder[3],
                    tuple(builder[2].partition("?")[0].strip("/").split("/")),
                    tuple(map(int, statuses[1].split(","))) if statuses else (200,),
                    model[1] if model else "",
                    "ItemPaged(" in function,
                    self,
                )

    @cached_property
    def _classes(self) -> dict[str, str]:
        text = "".join(it.read_text(encoding="utf-8") for it in self.folder.glob("models/_models*.py"))
        return {it.partition("(")[0]: it for it in text.split("\nclass ")[1:]}

    def fields(self, model: str) -> list[Field]:
        if not (text := self._classes.get(model)):
            return []
        if "_attribute_map" in text:
            read_only = re.findall(r'"(\w+)": \{\s*"readonly": True', text)
            return [self._field(text, name, key, kind, name in read_only) for name, key, kind in _MAPPED.findall(text)]
        found = self.fields(re.findall(r"\(\s*([\w.]*)", text)[0])  # those that it inherits
        for name, kind, options in _REST_FIELD.findall(text):
            key = re.search(r'name="([^"]+)"', options)
            found.append(self._field(text, name, key[1] if key else name, kind, '["read"]' in options))
        return found

    def _field(self, text: str, name: str, key: str, kind: str, is_read_only: bool) -> Field:
        words = [it for it in re.findall(r"[\w-]+", kind) if it not in ("Optional", "Union", "_models")]
        is_list, is_map = kind[0] == "[" or words[0].lower() == "list", kind[0] == "{" or words[0].lower() == "dict"
        word = words[1] if words[0].lower() == "list" else words[0]
        plain = "" if is_map else _PLAIN.get(word) or (word if word in self._classes else "")
        told = re.search(rf"(?s):ivar {name}:(.*?):vartype", text)
        choices = re.findall(r'"([^"]+)"', re.split(r"Known\s+values", told[1] if told else "")[-1])
        is_a_choice = told and re.search(r"Known\s+values", told[1])
        return Field(tuple(key.split(".")), plain, is_list, is_read_only, tuple(choices) if is_a_choice else ())


def operation_at(root: Path, method: str, segments: tuple[str, ...]) -> Operation | None:
    namespaces = [it for before, it in pairwise(segments) if before.lower() == "providers"]
    packages = _packages_for(root, namespaces[-1].lower()) if namespaces else []
    own = (it for package in packages for it in package.operations if it.method == method)
    fitting = [(words, it) for it in own if (words := it.fit(segments))]
    return max(fitting, key=lambda pair: pair[0])[1] if fitting else None


@cache
def _packages_for(root: Path, namespace: str) -> list[Package]:
    """The packages that mention the namespace. One with several versions of its API has a folder for each."""
    mention = f"/providers/{namespace}/".encode()
    files = sorted([*root.glob("*/operations/*.py"), *root.glob("*/v2*/operations/*.py")], reverse=True)
    return [Package(it) for it in dict.fromkeys(it.parents[1] for it in files if mention in it.read_bytes().lower())]
