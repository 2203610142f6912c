"""Builds of a provider from its source, and what a bisection of its commits finds. `host.building` has the Builder."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Literal, Protocol

from reproductions.engine.model.findings import State


@dataclass(frozen=True)
class Built:
    binary: str | None = None  # for `Options.provider_binary`. None if the commit does not build
    failure: str = ""  # why it does not. It quotes the source, so it is a stranger's text


class Builder(Protocol):
    """A commit is named by its full id. A failed download, a time-out or a limit raises Fault."""

    def check_size(self, commit: str) -> None:
        """Raises TooLarge if it cannot be built within the limits. It downloads nothing."""

    def inputs(self, commit: str) -> str:
        """A digest of all that a build reads. Commits with the same one give the same program."""

    def build(self, commit: str) -> AbstractContextManager[Built]:
        """Builds the commit. The binary stays on disk until the block ends."""


@dataclass(frozen=True)
class TestedCommit:
    commit: str  # the full id
    subject: str
    state: State | Literal["unbuildable"] = "untested"
    reason: str = ""


@dataclass(frozen=True)
class Boundary:
    """Where the symptom began, or ended, between two releases."""

    older: str
    newer: str
    summary: str
    commit: str | None = None  # only if it is exact
    candidates: tuple[TestedCommit, ...] = ()  # it is one of these, oldest first. None if the ends were not confirmed
    tested: tuple[TestedCommit, ...] = ()  # in the order in which they were tried


@dataclass(frozen=True)
class CommitSpan:
    summary: str
    first_bad_commit: str | None = None
    first_fixed_commit: str | None = None
    began: Boundary | None = None
    fixed: Boundary | None = None
    builds: int = 0
