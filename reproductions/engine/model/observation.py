"""What one run of a scenario showed."""

import json
from dataclasses import dataclass
from typing import Literal

from reproductions.engine.model.printed import Change, Diagnostic, Panic, Path
from reproductions.engine.model.recording import Omission
from reproductions.engine.model.scenario import Action


@dataclass(frozen=True)
class Mismatch:
    """One part of a request that is not as in the debug log. None stands for an absent one."""

    field: str  # dotted. A segment of the path is named by the one before it, after a slash
    sent: str | None
    logged: str | None

    def __str__(self) -> str:
        sent, logged = ("absent" if it is None else json.dumps(it[:200]) for it in (self.sent, self.logged))
        return f"{self.field} is {sent}, and in the log {logged}"


@dataclass(frozen=True)
class Call:
    """One exchange with the emulator, or with a replay."""

    name: str
    status: int
    request: str
    answer: str
    line: int | None = None  # in the debug log: of the request that it was taken for, or else of the nearest
    flaw: Literal["", "unanswered", "guessed", "truncated"] | Omission = ""
    mismatches: tuple[Mismatch, ...] = ()
    masked: tuple[str, ...] = ()  # fields that could not be compared
    rivals: int = 0  # other requests in the log that are as near
    spoiled: bool = False  # its answer is not as the stand-in gave it


@dataclass(frozen=True)
class Held:
    """One value in a plan or a state, as plain text."""

    attribute: str  # as the scenario asks for it
    address: str  # of the resource or data source, or output.NAME
    text: str


@dataclass(frozen=True)
class Stall:
    """What a command was doing when it was stopped."""

    kind: Literal["retried", "spun", "blocked"]
    seconds: float
    call: str = ""  # that was retried
    times: int = 0
    reached_out: bool = False  # the provider tried the network, or started another program
    addresses: tuple[str, ...] = ()  # the resources that Terraform had begun, and not finished


@dataclass(frozen=True)
class StepResult:
    action: Action
    exit_status: int
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None
    planned: tuple[str, ...] = ()  # resource types that the plan covers
    log: str = ""
    seconds: float = 0.0
    changes: tuple[Change, ...] = ()  # those planned, or for an apply those made to the state
    invented: tuple[Path, ...] = ()  # in a synthesised state: what the API would have given, after its resource type
    calls: tuple[Call, ...] = ()
    began: bool = False  # an apply got past its own plan
    stalled: bool = False  # it was stopped, because it would not have ended
    stall: Stall | None = None  # why not, unless it only waited for an answer that a stand-in never gives
    values: tuple[Held, ...] = ()  # those that the scenario shows
    state: str = ""  # the file that was synthesised


@dataclass(frozen=True)
class Observation:
    steps: tuple[StepResult, ...]
    refused_calls: tuple[str, ...] = ()
    is_warm: bool = False  # run on a warm provider, on which no verdict may rest
    is_stored: bool = False  # it was run for an earlier report

    @property
    def last(self) -> StepResult:
        return self.steps[-1]

    @property
    def clean(self) -> bool:
        return self.last.exit_status == 0

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(call for step in self.steps for call in step.calls)

    def has_invented(self, resource: str, path: Path) -> bool:
        """Whether a synthesised state has a value of ours there."""
        return any((resource, *path)[: len(it)] == it for step in self.steps for it in step.invented)

    @property
    def changed_requests(self) -> list[str]:
        """How the requests of a replay differ from the log's."""
        return list(dict.fromkeys(f"in {call.name}, {it}" for call in self.calls for it in call.mismatches))
