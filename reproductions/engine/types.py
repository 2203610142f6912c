"""The vocabulary: a Claim is tested by running a Scenario on a Toolchain, and what was observed gives a Result."""

import json
import re
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any, Literal

from reproductions.engine.scenario import Action, Fixture, Method, Recorded, Scenario

Cli = Literal["terraform", "opentofu"]
Stage = Literal["validate", "plan", "apply"]
Schema = dict[str, Any]
Path = tuple[str, ...]  # names and map keys, with no indexes
UNKNOWN = "(known after apply)"


class SymptomKind(StrEnum):
    ERROR = "error"
    CRASH = "crash"
    PERPETUAL_DIFF = "perpetual_diff"
    MISSING_DIFF = "missing_diff"
    FORCED_REPLACEMENT = "forced_replacement"
    INCONSISTENT_RESULT = "inconsistent_result"


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    NOT_REPRODUCED = "not_reproduced"
    NEEDS_CLOUD = "needs_cloud"
    NEEDS_INFORMATION = "needs_information"
    INCONCLUSIVE = "inconclusive"
    UNAVAILABLE = "unavailable"
    NOT_APPLICABLE = "not_applicable"


@dataclass(frozen=True)
class Diagnostic:
    """One error, whether pasted in a report or printed in a run."""

    summary: str
    detail: str = ""
    resource: str | None = None  # the type; a data source's starts with "data."
    line: int | None = None
    code: str = ""  # the line of configuration that it points at

    @property
    def message(self) -> str:
        return f"{self.summary}: {self.detail}" if self.detail else self.summary


@dataclass(frozen=True)
class Panic:
    message: str
    frames: tuple[str, ...] = ()  # functions, innermost first
    place: str = ""  # the file and line of the provider's own innermost frame

    def __str__(self) -> str:
        return "\n".join([f"panic: {self.message}".strip(), *self.frames[:6]])


@dataclass(frozen=True)
class Difference:
    """One value that a plan changes. Values are written as HCL, and an absent one is None."""

    path: Path
    before: str | None = None
    after: str | None = None
    sensitive: bool = False

    @property
    def sign(self) -> str:
        return "+" if self.before is None else "-" if self.after is None else "~"

    def __str__(self) -> str:
        values = " -> ".join(value[:200] for value in (self.before, self.after) if value is not None)
        return f"{self.sign} {'.'.join(self.path)}{values and ' = '}{'(sensitive value)' if self.sensitive else values}"


@dataclass(frozen=True)
class Change:
    """What a plan does to one resource, whether it was pasted in a report or made in a run."""

    address: str = ""  # a pasted plan can start below it
    resource: str | None = None
    action: Literal["create", "update", "replace", "delete"] = "update"
    differences: tuple[Difference, ...] = ()
    forced_by: tuple[Path, ...] = ()

    def __str__(self) -> str:
        what = "must be replaced" if self.action == "replace" else f"will be {self.action}d"
        forcing = [f"{'.'.join(path)} # forces replacement" for path in sorted(self.forced_by)]
        around = {it.path[:-1] for it in self.differences}
        hidden = (UNKNOWN, "(sensitive value)") if self.action == "replace" else ()
        known = [str(it) for it in self.differences if it.after not in hidden and it.path not in around]
        return "\n  ".join([f"{self.address or 'It'} {what}", *forcing, *known[:20]])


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
class Exchange:
    """One request in a debug log, with its answer. Secrets are masked, and header names are in lower case."""

    method: str
    url: str  # with no host, where the log gives none
    status: int | None = None  # None when the log has no answer
    request_headers: dict[str, str] = field(default_factory=dict)
    request_body: str = ""
    response_headers: dict[str, str] = field(default_factory=dict)
    response_body: str = ""
    operation: str = ""  # for an API whose paths do not tell its calls apart
    resource: str = ""  # the type that it was made for, where the log says
    line: int = 0  # of the request
    milliseconds: int | None = None
    command: int = 0  # among the recording's
    is_guessed: bool = False  # the answer could as well be that of another request
    is_request_cut: bool = False
    is_response_cut: bool = False


@dataclass(frozen=True)
class Logged:
    """A resource or data source that a debug log names."""

    address: str  # with its module and index
    id: str | None = None
    existed: bool | None = None  # in the state, before the command


@dataclass(frozen=True)
class Command:
    """One run of Terraform in a debug log. A log that was written to a file of its own has no plan."""

    action: Literal["plan", "apply", "import", "destroy"] | None = None
    resources: tuple[Logged, ...] = ()
    changes: tuple[Change, ...] = ()
    plan_is_empty: bool = False
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None


@dataclass(frozen=True)
class Recording:
    """What a debug log tells: the provider's exchanges with its API, in the order of the requests."""

    exchanges: tuple[Exchange, ...]
    commands: tuple[Command, ...] = (Command(),)
    releases: dict[str, str] = field(default_factory=dict)  # by the provider's name without its namespace
    left_out: int = 0  # exchanges beyond the limits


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


@dataclass(frozen=True)
class Release:
    version: str
    published: date | None = None
    on_disk: bool = field(default=False, compare=False)  # so that it needs no download


@dataclass(frozen=True)
class Toolchain:
    cli: Cli
    cli_version: str
    provider: str
    provider_version: str
    provider_binary: str | None = None  # a build, in place of the release

    def with_release(self, version: str) -> "Toolchain":
        return replace(self, provider_version=version, provider_binary=None)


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
    flaw: Literal["", "unanswered", "guessed", "truncated"] = ""
    mismatches: tuple[Mismatch, ...] = ()
    masked: tuple[str, ...] = ()  # fields that could not be compared
    rivals: int = 0  # other requests in the log that are as near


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
    stalled: bool = False  # it was stopped, because the emulator never gave what the provider waited for


@dataclass(frozen=True)
class Observation:
    steps: tuple[StepResult, ...]
    refused_calls: tuple[str, ...] = ()
    is_warm: bool = False  # a rehearsal on a warm provider, on which no verdict may rest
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

    @property
    def changed_requests(self) -> list[str]:
        """How those of a replay differ from the log's."""
        return list(dict.fromkeys(f"in {call.name}, {it}" for call in self.calls for it in call.mismatches))


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    reason: str
    method: Method | None = None
    provider: str | None = None
    provider_version: str | None = None
    cli: Cli | None = None
    terraform_version: str | None = None
    substituted: bool = False
    reported: str = ""
    evidence: str = ""
    assumptions: tuple[str, ...] = ()
    scenario: Scenario | None = None
    emulated: bool = False
    replayed: bool = False
    calls: tuple[Call, ...] = ()  # of a replay, without their bodies
    symptom: Symptom | None = None  # as it was looked for
    resources: tuple[str, ...] = ()  # the types that it was looked for on
    established_on: str | None = None  # the release that showed it, when the verdict is about another
    changes: tuple[Change, ...] = ()  # the plan that was tested
    doubt: str = ""  # why what looked like the symptom did not count
    caveat: str = ""  # why its absence did not
    hint: str = ""  # what else was found out about the cause
