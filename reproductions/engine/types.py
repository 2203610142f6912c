"""The vocabulary: a Claim is tested by running a Scenario on a Toolchain, and what was observed gives a Result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any, Literal, Protocol

Cli = Literal["terraform", "opentofu"]
Method = Literal["validate", "plan"]
Stage = Literal["validate", "plan", "apply"]
Schema = dict[str, Any]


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

    def __str__(self) -> str:
        return "\n".join([f"panic: {self.message}".strip(), *self.frames[:6]])


@dataclass(frozen=True)
class Symptom:
    kind: SymptomKind
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None
    stage: Stage | None = None  # the command that the reporter says fails
    needs_history: bool = False  # the report speaks of an earlier apply, import or upgrade

    @property
    def text(self) -> str:
        return str(self.panic) if self.panic else "\n".join(error.message for error in self.errors)


@dataclass(frozen=True)
class Fragment:
    text: str
    post: int = 0  # 0 is the opening post
    as_written: bool = False  # a maintainer's own, which is neither repaired nor completed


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
    resources: tuple[str, ...] = ()
    fragments: tuple[Fragment, ...] = ()
    prose: str = ""  # the title and the opening post's own words


@dataclass(frozen=True)
class Release:
    version: str
    published: date | None = None


@dataclass(frozen=True)
class Toolchain:
    cli: Cli
    cli_version: str
    provider: str
    provider_version: str
    provider_binary: str | None = None  # a local build, in place of the release


@dataclass(frozen=True)
class Scenario:
    files: dict[str, str]
    methods: tuple[Method, ...] = ("validate", "plan")  # run in order, up to the first that fails


@dataclass(frozen=True)
class StepResult:
    method: Method
    exit_status: int
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None
    planned: tuple[str, ...] = ()  # resource types that the plan covers
    log: str = ""
    seconds: float = 0.0


@dataclass(frozen=True)
class Observation:
    steps: tuple[StepResult, ...]
    refused_calls: tuple[str, ...] = ()

    @property
    def last(self) -> StepResult:
        return self.steps[-1]

    @property
    def clean(self) -> bool:
        return self.last.exit_status == 0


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
    files: dict[str, str] = field(default_factory=dict)


class Progress(Protocol):
    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None:
        """Say what is happening. A download also gives its bytes. May raise, to stop the work."""


def silent(stage: str, done: int = 0, total: int = 0) -> None:
    """The Progress that tells nobody."""


class Runner(Protocol):
    """The one seam between the searches and the machine."""

    def releases(self, program: str, cli: Cli) -> list[Release]:
        """What is on offer of a provider ("namespace/name") or of the command-line program itself, oldest first."""

    def schema(self, toolchain: Toolchain) -> Schema | None:
        """The provider's schema, or None when this Terraform cannot speak to it."""

    def run(self, scenario: Scenario, toolchain: Toolchain) -> Observation: ...


OnAttempt = Callable[[Scenario, Toolchain, Observation], None]
