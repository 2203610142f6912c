"""What a thread says happens, as the reader hands it to the engine."""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Literal

from reproductions.engine.model.printed import Change, Diagnostic, Panic
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.scenario import Fixture, Recorded
from reproductions.engine.model.toolchain import Cli

Stage = Literal["validate", "plan", "apply"]


class SymptomKind(StrEnum):
    ERROR = "error"
    CRASH = "crash"
    PERPETUAL_DIFF = "perpetual_diff"
    MISSING_DIFF = "missing_diff"
    FORCED_REPLACEMENT = "forced_replacement"
    INCONSISTENT_RESULT = "inconsistent_result"


@dataclass(frozen=True)
class Symptom:
    kind: SymptomKind
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None
    stage: Stage | None = None  # the command that the reporter says fails
    needs_history: bool = False  # the report speaks of an earlier apply, import or upgrade
    changes: tuple[Change, ...] = ()  # the plan that the reporter got
    plan_is_empty: bool = False  # or they pasted "No changes."
    attributes: tuple[str, ...] = ()  # dotted paths that a maintainer says it is about

    @property
    def is_failure(self) -> bool:
        """Whether a command fails. The other symptoms are wrong plans."""
        return self.kind in (SymptomKind.ERROR, SymptomKind.CRASH, SymptomKind.INCONSISTENT_RESULT)

    @property
    def comes_from_an_apply(self) -> bool:
        """Whether its text shows that it came from an apply or a refresh, which no offline plan reaches."""
        frames = " ".join(self.panic.frames) if self.panic else ""
        reached = re.search(
            r"ApplyResourceChange|ReadResource|ImportResourceState|[a-z](?:Create|Read|Update|Delete)\b", frames
        )
        return bool(reached) or self.kind == SymptomKind.INCONSISTENT_RESULT

    @property
    def text(self) -> str:
        if self.panic:
            return str(self.panic)
        return (
            "\n".join([*(error.message for error in self.errors), *map(str, self.changes)])
            or "No changes." * self.plan_is_empty
        )


@dataclass(frozen=True)
class Event:
    """Something that the reporter says they did, once the resource existed."""

    kind: Literal["add", "remove", "change", "raise", "lower", "import", "upgrade", "destroy"]
    words: str  # the clause that says so
    verb: str = ""
    old: str | None = None
    new: str | None = None  # for an import, its id
    outside: bool = False  # done without Terraform
    is_step: bool = False  # it is in the list of steps

    @property
    def is_edit(self) -> bool:
        """Of the configuration."""
        return self.kind not in ("import", "upgrade", "destroy") and not self.outside


@dataclass(frozen=True)
class Fragment:
    text: str
    post: int = 0  # 0 is the opening post


@dataclass(frozen=True)
class Claim:
    """What a thread says happens, and all that it gives to try it with."""

    provider: str | None
    symptom: Symptom | None
    claims_fault: bool = True
    provider_trusted: bool = True  # false when only the report's text names the provider
    provider_version: str | None = None
    version_stated: bool = True  # false when the version was only gathered from a hint
    provider_constraint: str | None = None
    released_in: str | None = None
    filed: date | None = None
    cli: Cli = "terraform"
    cli_version: str | None = None
    resources: tuple[str, ...] = ()
    fragments: tuple[Fragment, ...] = ()
    prose: str = ""  # the title and the opening post's own words
    events: tuple[Event, ...] = ()
    unread_steps: tuple[str, ...] = ()  # listed steps that gave no event
    shows_a_sequence: bool = False  # its versions of one resource are said to follow each other
    upgraded_from: str | None = None
    recorded: tuple[Recorded, ...] = ()
    fixtures: tuple[Fixture, ...] = ()  # files that were there from the start
    tampering: tuple[Fixture, ...] = ()  # what was done to files after the apply
    expected: tuple[Change, ...] = ()  # the plan that the reporter wanted
    recording: Recording | None = None  # of the debug log

    @property
    def title(self) -> str:
        return self.prose.partition("\n")[0]
