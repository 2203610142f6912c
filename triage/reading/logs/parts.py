"""A log's text in parts, each with the provider that it is about."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.profile import known
from reproductions.engine.terraform.console_errors import errors_in, panic_in, resource_at
from triage.reading.logs.entries import STATUS, Entry, single_lines

_MARGIN = r"(?:\[?\d[\dTZ:.+-]{7,40}+\]? )?(?:##\[error\])?"
_PANIC = re.compile(rf"{_MARGIN}(?:panic|fatal error): ")
_START = re.compile(
    rf"{_MARGIN}(?:╷|(?:[│|] )?(?:Error|Warning): |Stack trace from| *# \S+ (?:will|must|has) "
    r"|Plan: |No changes\. |Changes to Outputs|(?:Terraform|OpenTofu) (?:will|used|planned) )"
)
_PLUGIN = re.compile(r"terraform-provider-([a-z0-9]{1,64})")
_CRASHED = re.compile(rf"(?:Stack trace from the|Error: The) {_PLUGIN.pattern}")
_SOURCE = re.compile(r'provider\[\\{0,3}"[\w.-]{1,100}/[\w-]{1,64}/([a-z0-9]{1,64})')
_ADDRESS = re.compile(r'# (\S+) (?:will|must|has) |vertex "(\S+)')


def prefix_of(name: str) -> str:
    """What the types of a provider start with, from its name or one of them. google-beta's start as google's do."""
    name = known()[name].local_name if name in known() else name
    return re.split(r"[_-]", name.removeprefix("data.").removeprefix("ephemeral."))[0]


def plugins_in(text: str) -> set[str]:
    return set(map(prefix_of, _PLUGIN.findall(text)))


@dataclass(eq=False)
class Part:
    """What one program logged in a row, or one error, stack trace or planned change."""

    first: Entry
    lines: list[str] = field(default_factory=list)  # without their prefixes

    @cached_property
    def text(self) -> str:
        return "\n".join(self.lines)

    @cached_property
    def errors(self) -> list[Diagnostic]:
        return (
            errors_in(f"[{self.first.level}] {self.text}" if self.first.level else self.text)
            if "rror" in self.text
            else []
        )

    @cached_property
    def panic(self) -> Panic | None:
        return panic_in(self.text)

    @property
    def is_planned(self) -> bool:
        return not self.first.level and bool(_ADDRESS.search(self.first.text, 0, 600))

    @cached_property
    def providers(self) -> set[str]:
        """By their prefixes. None where it does not say, and several for a bare panic in borrowed code."""
        if self.first.plugin:
            return {prefix_of(self.first.provider)}
        if crashed := _CRASHED.search(self.text, 0, 400):
            return {prefix_of(crashed[1])}
        if self.panic:
            return plugins_in(" ".join(self.panic.frames))
        address = _ADDRESS.search(self.first.text, 0, 600)
        resources = [resource_at(address[1] or address[2]) if address else None, *(it.resource for it in self.errors)]
        named = [*filter(None, resources), *(_SOURCE.findall(self.text) if self.errors else [])]
        return set(map(prefix_of, named[:1]))


def parts_of(text: str) -> list[Part]:
    """Every line is in one of them, in order."""
    parts: list[Part] = []
    for line in single_lines(text.split("\n")):
        if not parts or _begins_a_part(line, parts[-1]):
            parts.append(Part(line))
        parts[-1].lines.append(line.text)
    return parts


def _begins_a_part(line: Entry, part: Part) -> bool:
    if line.level:
        return not line.plugin or line.plugin != part.first.plugin
    if _PANIC.match(line.text):
        return "Stack trace from" not in part.first.text[:100]
    return bool(_START.match(line.text) or STATUS.match(line.text)) and not part.lines[-1].endswith("╷")
