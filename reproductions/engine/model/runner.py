"""What the engine asks of a machine. `host` has the real Runner."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from reproductions.engine.model.observation import Observation
from reproductions.engine.model.printed import Diagnostic
from reproductions.engine.model.recording import Exchange
from reproductions.engine.model.scenario import Scenario
from reproductions.engine.model.toolchain import Cli, Release, Schema, Toolchain


@dataclass(frozen=True)
class Batch:
    """Many resources that have nothing to do with each other, for one run with no API."""

    command: Literal["validate", "plan"]
    configuration: str  # with no provider block
    state: str = ""


@dataclass(frozen=True)
class BatchResult:
    errors: tuple[Diagnostic, ...] = ()
    planned: tuple[dict[str, Any], ...] = ()  # the plan's resource changes, if there were no errors
    failure: str = ""  # why the run tells nothing
    cause: Literal["", "provider", "crash", "limit"] = ""  # "provider" is its own configuration


class Progress(Protocol):
    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None:
        """Say what is happening. A download also gives its bytes. May raise, to stop the work."""


def silent(stage: str, done: int = 0, total: int = 0) -> None:
    """The Progress that tells nobody."""


@dataclass(frozen=True)
class Erasing:
    """The Progress of a caller that has stored the report, and must erase the secrets that only a schema reveals."""

    progress: Progress
    erase: Callable[[Mapping[str, str]], None]  # gets each secret, as it was written, with its mask. No run has begun

    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None:
        self.progress(stage, done, total)


class Runner(Protocol):
    """The one seam between the searches and the machine."""

    progress: Progress
    has_reused: bool  # whether any of its runs was a stored one

    def releases(self, program: str, cli: Cli) -> list[Release]:
        """What is on offer of a provider ("namespace/name"), of the CLI, or of a stand-in's package, oldest first."""

    def schema(self, toolchain: Toolchain) -> Schema | None:
        """The provider's schema, or None when it speaks only to Terraform 0.11."""

    def run(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        """Runs the steps with plain Terraform. Two calls never give the same run."""

    def expect(self, scenario: Scenario, toolchain: Toolchain) -> None:
        """A hint: if the next run fails in its first step, this one will be asked for after it."""

    def replay(self, scenario: Scenario, toolchain: Toolchain, exchanges: tuple[Exchange, ...]) -> Observation:
        """As `run`, with the API's answers taken from the exchanges."""

    def run_warm(self, scenario: Scenario, toolchain: Toolchain) -> Observation:
        """Runs one of many probes: on a warm provider where that works, and otherwise as `run`."""

    def probe(self, batch: Batch, toolchain: Toolchain, is_warm: bool) -> BatchResult:
        """The result of a batch, which is not held to a report's allowance of time."""

    def formatted(self, configuration: str, toolchain: Toolchain) -> str:
        """The text as its Terraform's fmt writes it."""

    def renew(self) -> None:
        """Grants a report's allowance of time afresh. A long search does so for each probe, and has its own budget."""

    def close(self) -> None:
        """Ends the processes that are kept between runs. It can still be used afterwards."""
