"""An audit looks for a whole class of bug in a provider. It comes in parts, each of a few resource types."""

from dataclasses import dataclass
from enum import StrEnum

from reproductions.engine.model.toolchain import Cli

PROVIDER_FAILED = "The provider crashed, stalled or would not start"  # the reason for a skip


class Kind(StrEnum):
    EMPTY_VALUES = "empty-values"
    FALSE_REQUIRES = "false-requires"
    STATE_SHAPE = "state-shape"
    LAST_BLOCK = "last-block"
    REPLACEMENTS = "replacements"
    BREAKING_CHANGES = "breaking-changes"

    @property
    def description(self) -> str:
        return _DESCRIPTIONS[self]

    @property
    def needs_earlier(self) -> bool:
        """Whether it compares two releases. With none named, the earlier is the one before."""
        return self in (Kind.STATE_SHAPE, Kind.BREAKING_CHANGES)

    @property
    def takes_earlier(self) -> bool:
        return self.needs_earlier or self == Kind.REPLACEMENTS


_DESCRIPTIONS = {
    Kind.EMPTY_VALUES: 'A validator refuses junk, but lets "" or 0 through',
    Kind.FALSE_REQUIRES: "Setting a flag to false demands another argument",
    Kind.STATE_SHAPE: "An attribute changed shape and the schema version did not, so that old state fails to load",
    Kind.LAST_BLOCK: "Removing the last block of a kind plans no change",
    Kind.REPLACEMENTS: "An edit forces replacement",
    Kind.BREAKING_CHANGES: "What the earlier release accepts or stores no longer works",
}


@dataclass(frozen=True)
class Audit:
    kind: Kind
    provider: str
    version: str  # a release, or LATEST
    earlier: str | None = None
    pattern: str = "*"  # a shell glob over resource types
    binary: str | None = None  # a build, in place of the release
    cli: Cli = "terraform"
    example: str = ""  # a configuration whose resources are probed first, and with its values


@dataclass(frozen=True)
class Finding:
    """The same on every release if its resource, path and sort are."""

    resource: str  # a data source's starts with "data."
    path: str  # dotted. Empty for the resource as a whole
    evidence: str
    sort: str = ""  # of a breaking change: removed, required, type or state
    command: str = "validate"  # what Terraform is run with
    configuration: str = ""  # the least that shows it
    control: str = ""  # one that behaves as it should. Empty when the control is the same on the earlier release
    state: str = ""  # that both are planned against

    @property
    def place(self) -> str:
        return _place(self.resource, self.path)


@dataclass(frozen=True)
class Skip:
    """What could not be probed, and so is not known to be clean."""

    resource: str
    path: str
    reason: str  # one of a few, so that skips can be counted by it
    detail: str = ""
    count: int = 1  # of arguments, where it stands for all those under its path

    @property
    def place(self) -> str:
        return _place(self.resource, self.path)


@dataclass(frozen=True)
class Part:
    resources: tuple[str, ...] = ()  # those that are now done
    findings: tuple[Finding, ...] = ()
    checked: int = 0  # arguments or blocks that were probed, whatever was found
    skips: tuple[Skip, ...] = ()
    probes: int = 0

    @property
    def skipped(self) -> int:
        return sum(it.count for it in self.skips)

    def __add__(self, other: "Part") -> "Part":
        return Part(*(ours + theirs for ours, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


def _place(resource: str, path: str) -> str:
    return f"{resource}.{path}" if path else resource
