"""What the two long searches find: the releases that have a symptom, and the least that shows it."""

from dataclasses import dataclass
from typing import Literal

from reproductions.engine.model.result import Result

State = Literal["seen", "clean", "untestable", "untested"]


@dataclass(frozen=True)
class Tested:
    version: str
    state: State = "untested"
    reason: str = ""


@dataclass(frozen=True)
class Span:
    """The bad releases are the oldest and the newest that were seen to have it, around the one that reproduced.

    Each is a boundary only when the clean release beyond it is known.
    """

    result: Result  # on the reported version
    last_good: str | None = None
    first_bad: str | None = None
    last_bad: str | None = None
    first_fixed: str | None = None
    untestable: tuple[str, ...] = ()
    probes: int = 0  # releases tried, besides the one that reproduced
    releases: tuple[Tested, ...] = ()  # all on offer, oldest first
    summary: str = ""


@dataclass(frozen=True)
class Minimal:
    result: Result  # its scenario is the smallest that showed the symptom
    lines_before: int = 0  # that are not blank, in all the configurations
    lines_after: int = 0
    probes: int = 0  # smaller scenarios that were run
    summary: str = ""
