"""Reads plans as Terraform prints them for people, and as people then cut them down."""

import re
from dataclasses import dataclass, field
from typing import Literal

from reproductions.engine.model.printed import UNKNOWN, Change, Difference, Path
from reproductions.engine.terraform.changes import MOST_DIFFERENCES
from reproductions.engine.terraform.console_errors import resource_at
from reproductions.engine.terraform.console_margins import without_margin

MOST_LINES, MOST_CHANGES, DEEPEST = 2000, 20, 30
_ANNOUNCEMENT = re.compile(r"# (\S+) (?:will|must) be (created|updated|replaced|destroyed|read)|# \S+ has (changed)")
_HEADER = re.compile(r'(?P<sign>-/\+|\+/-|[-+~]|<=)? *(?:resource|data) "(?P<type>\w+)" "(?P<name>[^"]+)"')
_OLD_HEADER = re.compile(
    r"(?P<sign>-/\+|[-+~]) (?P<address>(?:module\.[\w-]+\.)*[a-z0-9]+_\w+\.[\w\[\].-]+)(?: \(.*)?$"
)
_OLD_LINE = re.compile(r'(?P<path>[\w.#%~-]+): +(?:(?P<before>".*?"|<\w+>) => )?(?P<after>".*"|<\w+>)')
_LINE = re.compile(r'(?:(?P<sign>[-+~]) +)?(?:(?P<name>"[^"]*"|[\w-]+) *(?:= *|(?=\{)))?(?P<value>.*)')
_FORCES = re.compile(r"(?<! ) *(?:# forces replacement|\(forces new resource\)).*")
_ARROW = re.compile(r'("(?:[^"\\]|\\.)*"|[^"]*?)(?<! ) +-> +(.*)')
_ACTIONS: dict[str, Literal["create", "update", "replace", "delete"]] = {
    **dict.fromkeys(("+", "created"), "create"),
    **dict.fromkeys(("-", "destroyed"), "delete"),
    **dict.fromkeys(("-/+", "+/-", "replaced"), "replace"),
}


@dataclass
class _Resource:
    address: str = ""
    said: str = ""  # its sign, or the verb above it
    differences: list[Difference] = field(default_factory=list)
    forced_by: list[Path] = field(default_factory=list)
    opened: list[tuple[str | None, str]] = field(default_factory=list)  # the name and sign of each open bracket
    heredoc: bool = False

    def change(self) -> Change:
        action = "replace" if self.forced_by else _ACTIONS.get(self.said, "update")
        forced_by = tuple(dict.fromkeys(path for path in self.forced_by if path))
        return Change(
            self.address,
            resource_at(self.address),
            action,
            tuple(self.differences[:MOST_DIFFERENCES]),
            forced_by[:MOST_DIFFERENCES],
        )

    def read(self, line: str) -> None:
        line, forces = _FORCES.subn("", line)
        if self.heredoc:
            self.heredoc = not line.startswith("EOT")
        elif old := _OLD_LINE.fullmatch(line):
            self._read_old(old, bool(forces))
        elif line.startswith(("}", "]", ")")):
            if forces:
                self.forced_by.append(self._path(None))
            self.opened = self.opened[:-1]
        elif (parts := _LINE.fullmatch(line)) and (parts["sign"] or parts["name"] or line in ("{", "[")):
            self._read_new(parts["sign"] or "", parts["name"], parts["value"].rstrip(", "), bool(forces))

    def _path(self, name: str | None) -> Path:
        return tuple(it.strip('"') for it in [*(opened for opened, _ in self.opened), name] if it)

    def _read_new(self, sign: str, name: str | None, value: str, forces: bool) -> None:
        path = self._path(name)
        if forces:
            self.forced_by.append(path)
        value = re.sub(r"(?<=[{\[(]) *#.*", "", value)
        if value.endswith(("{", "[", "(")):
            if len(self.opened) < DEEPEST:
                self.opened.append((name, sign))
            value = "{}"
        self.heredoc = value.startswith("<<")
        arrow = _ARROW.fullmatch(value)
        if not (path and (sign or arrow)) or (value == "{}" and sign == "~"):
            return
        before, after = arrow.groups() if arrow else (value, value)
        self.differences.append(Difference(path, None if sign == "+" else before, None if sign == "-" else after))

    def _read_old(self, line: re.Match[str], forces: bool) -> None:
        path = tuple(name for name in line["path"].split(".") if not re.fullmatch(r"~?\d+|[#%]", name))
        if forces and path != ("id",):
            self.forced_by.append(path)
        before, after = (None if it == '""' else it for it in (line["before"], line["after"]))
        if path and before != after and not line["path"].endswith(("#", "%")):
            self.differences.append(Difference(path, before, UNKNOWN if after == "<computed>" else after))


def changes_in(plan: str) -> tuple[Change, ...]:
    """Reads a pasted plan's changes, without what Terraform only read or found changed outside."""
    resources, is_announced = [_Resource()], False
    for line in (without_margin(line[:2000]).strip("│ \t") for line in plan.split("\n")[:MOST_LINES]):
        line = re.sub("^! ", "~ ", line)  # as CI rewrites a plan, to have it coloured
        if said := _ANNOUNCEMENT.match(line):
            resources.append(_Resource(said[1] or "", said[2] or said[3]))
        elif header := _HEADER.match(line):
            resources += [] if is_announced else [_Resource(f"{header['type']}.{header['name']}", header["sign"] or "")]
        elif old := _OLD_HEADER.match(line):
            resources.append(_Resource(old["address"], old["sign"]))
        else:
            resources[-1].read(line)
        is_announced = bool(said) or (is_announced and line.startswith("#"))
    planned = (it for it in resources if it.said not in ("read", "<=", "changed"))
    return tuple(it.change() for it in planned if it.address or it.differences or it.forced_by)[:MOST_CHANGES]
