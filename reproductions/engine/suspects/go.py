"""As much of Go as gofmt's layout tells, with no parser."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from posixpath import dirname

Key = tuple[str, str]  # a package's folder, and a name in it. A method's name is "Type.Method"

# What goes into a provider's binary, as git's pathspecs and as a pattern.
SOURCE = ("*.go", ":!*_test.go", ":!vendor/", ":!*/testdata/*")
_NOT_SOURCE = re.compile(r"_test\.go$|^vendor/|/testdata/")
_START = re.compile(r"func (?:\((?:\w+ )?\*?(\w+)[^)]*\) )?(\w+)|(?:type|var|const) (\w+)")
_STRING = re.compile(r'"((?:[^"\\\n]|\\.)*+)"|`([^`]*+)`')
_DESCRIPTION = re.compile(r"\s*(?:Markdown)?Description: ")
_BEFORE_A_RAW_STRING = re.compile(r"""(?:[^"'`/]|/(?!/)|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*+`)*+`""")
_DEEP = "\t" * 50
_NO_EFFECT = re.compile(r"\s*(?:$|//|log\.Print|tflog\.|[(){},]+$)")


@dataclass(frozen=True)
class Declaration:
    path: str
    name: str
    line: int
    lines: tuple[str, ...]

    @property
    def key(self) -> Key:
        return dirname(self.path), self.name

    @cached_property
    def code(self) -> str:
        return "\n".join(" ".join(it.split()) for it in self.lines if has_effect(it))

    @property
    def is_a_type(self) -> bool:
        return self.lines[0].startswith("type ")

    def holds(self, line: int) -> bool:
        return self.line <= line < self.line + len(self.lines)


def is_source(path: str) -> bool:
    return path.endswith(".go") and not _NOT_SOURCE.search(path)


def has_effect(line: str) -> bool:
    """Comments and logging have none on a plan."""
    return not _NO_EFFECT.match(line)


def strings_in(code: str) -> list[str]:
    return [quoted.replace('\\"', '"').replace("\\\\", "\\") or raw for quoted, raw in _STRING.findall(code)]


def without_strings(code: str) -> str:
    return _STRING.sub('""', code)


def laid_out(lines: Iterable[str]) -> Iterator[str]:
    """Line for line. A description becomes blank, and the rest of a string of several lines is indented."""
    is_in_a_string = is_a_description = False
    for line in lines:
        is_a_description = is_a_description or (not is_in_a_string and bool(_DESCRIPTION.match(line)))
        yield "" if is_a_description else _DEEP + line if is_in_a_string else line
        if "`" in line:
            is_in_a_string = bool(_BEFORE_A_RAW_STRING.match(line.partition("`")[2] if is_in_a_string else line))
        is_a_description = is_a_description and (is_in_a_string or line.endswith("+"))


def names_of(lines: Iterable[str]) -> Iterator[str]:
    """For each line, the name of the declaration that it is in, or ""."""
    name, is_a_group = "", False
    for line in lines:
        if start := _START.match(line):
            name, is_a_group = ".".join(filter(None, start.groups())), False
        elif line.startswith(("var (", "const (", "type (", "import ")):
            name, is_a_group = "", not line.startswith("import")
        elif is_a_group and (member := re.match(r"\t(\w+)", line)):
            name = member[1]
        yield "" if name in ("_", "init") else name  # many files of one package have these
        if line in ("}", ")"):
            name, is_a_group = "", False


def declarations_in(path: str, text: str) -> dict[str, Declaration]:
    lines = list(laid_out(text.replace("\r\n", "\n").split("\n")))
    spans: dict[str, list[int]] = {}
    for index, name in enumerate(names_of(lines)):
        spans.setdefault(name, []).append(index)
    return {
        name: Declaration(path, name, at[0] + 1, tuple(lines[it] for it in at)) for name, at in spans.items() if name
    }


def imports_in(text: str) -> dict[str, str]:
    """Each package's path, by the name that the file knows it by."""
    head = re.split(r"(?m)^(?:func|type|var|const)\b", text, maxsplit=1)[0]
    found = re.findall(r'(?m)^(?:import |\t)(?:(\w+) )?"([^"\n]+)"', head)
    return {alias or path.rpartition("/")[2]: path for alias, path in found}


def around(lines: list[str]) -> Iterator[tuple[str, ...]]:
    """For each line, those that open the blocks which it is in, outermost first."""
    opened: list[str] = []
    for line in lines:
        while opened and line.strip() and _depth(opened[-1]) >= _depth(line):
            opened.pop()
        yield tuple(opened)
        if line.endswith(("{", "(")) and not line.startswith(_DEEP):
            opened.append(line)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip("\t"))
