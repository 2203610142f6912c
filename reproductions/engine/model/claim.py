"""What a thread says happens, as the reader hands it to the engine."""

import re
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Literal

from reproductions.engine.model.printed import Change, Diagnostic, Panic
from reproductions.engine.model.recording import Recording
from reproductions.engine.model.scenario import Action, Fixture, Recorded
from reproductions.engine.model.toolchain import Cli

Stage = Literal["validate", "plan", "apply"]


class SymptomKind(StrEnum):
    """Each value is the name of a module in symptoms/."""

    ERROR = "error"
    CRASH = "crash"
    PERPETUAL_DIFF = "perpetual_diff"
    MISSING_DIFF = "missing_diff"
    FORCED_REPLACEMENT = "forced_replacement"
    INCONSISTENT_RESULT = "inconsistent_result"
    WRONG_VALUE = "wrong_value"
    HANG = "hang"


@dataclass(frozen=True)
class WrongValue:
    """Values are plain text, with "" for empty and "null" for null or missing. With None, the report does not say."""

    attribute: str  # dotted, or output.NAME
    actual: str | None = None
    expected: str | None = None

    def __str__(self) -> str:
        actual, expected = ('""' if it == "" else it for it in (self.actual, self.expected))
        return f"{self.attribute} is {actual or 'wrong'}" + (f", and should be {expected}" if expected else "")


@dataclass(frozen=True)
class Symptom:
    kind: SymptomKind
    errors: tuple[Diagnostic, ...] = ()
    panic: Panic | None = None
    stage: Stage | None = None  # the command that the reporter says fails, or does not end
    needs_history: bool = False  # the report speaks of an earlier apply, import or upgrade
    changes: tuple[Change, ...] = ()  # the plan that the reporter got
    plan_is_empty: bool = False  # or they pasted "No changes."
    attributes: tuple[str, ...] = ()  # dotted paths that a maintainer says it is about
    addresses: tuple[str, ...] = ()  # the resources that it is blamed on, of those in the configuration
    values: tuple[WrongValue, ...] = ()

    @property
    def is_failure(self) -> bool:
        """Whether a command fails. The other symptoms are wrong plans, wrong values and hangs."""
        return self.kind in (SymptomKind.ERROR, SymptomKind.CRASH, SymptomKind.INCONSISTENT_RESULT)

    @property
    def can_be_replayed(self) -> bool:
        """Whether a debug log can show it. A log has no earlier state, value or hang to compare with."""
        return self.is_failure or self.kind in (SymptomKind.PERPETUAL_DIFF, SymptomKind.FORCED_REPLACEMENT)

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
        if self.kind == SymptomKind.WRONG_VALUE:
            return "\n".join(map(str, self.values))
        if self.plan_is_empty and not (self.errors or self.changes):
            return "No changes."
        return "\n".join([*(error.message for error in self.errors), *map(str, self.changes)])


class Cue(StrEnum):
    """Something that the reporter says beside the symptom and the steps. See triage/reading/README.md."""

    FROM_SCRATCH = "from_scratch"  # the steps create the resource
    EDIT_APPLIED = "edit_applied"  # the steps apply the change, and then plan again
    VERSIONS_IN_ORDER = "versions_in_order"  # the pasted versions of a resource follow each other
    RECURS = "recurs"  # the diff comes back after an apply
    EMPTY_PLAN = "empty_plan"
    STALE_VALUE = "stale_value"  # the plan keeps a value that the apply changes
    CREATED_AGAIN = "created_again"  # a resource that was applied is planned anew
    FAILED_APPLY = "failed_apply"  # an earlier apply failed or timed out
    UNKNOWN_VALUE = "unknown_value"  # a value was not known until apply
    ARGUMENT_IS_SET = "argument_is_set"  # although the error asks for it
    INPUT_UNSET = "input_unset"  # some input was left null or empty
    INPUTS_ELSEWHERE = "inputs_elsewhere"  # variables get their values outside what was pasted
    OTHER_CONFIGURATION = "other_configuration"  # the one that fails may not be the one that was pasted
    ABOUT_WORDING = "about_wording"  # of the error
    PLAN_IS_RIGHT = "plan_is_right"  # the reporter expects the plan, and complains of something else
    UNCLEAR_COMPLAINT = "unclear_complaint"  # nothing says that the plan is what is wrong


class Need(StrEnum):
    """What a run cannot do without."""

    PROVIDER = "the provider's name"
    SYMPTOM = "enough detail of what goes wrong"
    CONFIGURATION = "a configuration that shows the problem"


@dataclass(frozen=True)
class Mention:
    """What could be the name of an argument or a value. Only a schema or a configuration can tell."""

    name: str  # several words are joined by underscores
    is_code: bool = False
    in_title: bool = False


EventKind = Literal["add", "remove", "change", "raise", "lower", "reorder", "import", "upgrade", "destroy"]


@dataclass(frozen=True)
class Event:
    """Something that the reporter did once the resource existed."""

    kind: EventKind
    quote: str = ""  # only to be shown
    mentions: tuple[Mention, ...] = ()
    details: tuple[str, ...] = ()  # words that an edit must account for, to be the reporter's
    old: str | None = None
    new: str | None = None  # for an import, its id
    quantity: Literal["", "one", "several", "all"] = ""  # "several" is one among several
    is_of_a_mode: bool = False  # of a file
    outside: bool = False  # done without Terraform
    is_listed: bool = False  # among the steps to reproduce

    @property
    def sort(self) -> str:
        """What kind of step it is. Two events of one sort can be the same step, told twice."""
        if self.kind in ("import", "upgrade", "destroy"):
            return self.kind
        return "outside" if self.outside else "edit"

    @property
    def is_edit(self) -> bool:
        """Whether it changes the configuration."""
        return self.sort == "edit"


@dataclass(frozen=True)
class Fragment:
    text: str
    post: int = 0  # 0 is the opening post
    is_reporters: bool = True


@dataclass(frozen=True)
class Claim:
    """What a thread says happens, and all that it gives to try it with. Its English is only ever quoted."""

    provider: str | None
    symptom: Symptom | None
    claims_fault: bool = True
    provider_trusted: bool = True  # false when only the report's text names the provider
    provider_version: str | None = None
    version_stated: bool = True  # false when the version was gathered from a hint, or another may be meant
    provider_constraint: str | None = None
    released_in: str | None = None
    filed: date | None = None
    # Of the repository's releases around that day. A new release is no news about the report.
    release_dates: tuple[tuple[str, date], ...] = field(default=(), compare=False)
    cli: Cli = "terraform"
    cli_version: str | None = None
    server_version: str | None = None  # of what the provider talks to, as exact as it was given: 17, 1.19 or 1.19.2
    resources: tuple[str, ...] = ()
    resource_words: tuple[str, ...] = ()  # with no resources: what may be a type's name or its end, the likeliest first
    fragments: tuple[Fragment, ...] = ()
    lacks: tuple[Need, ...] = ()
    history: tuple[Event, ...] = ()
    unread_steps: tuple[str, ...] = ()  # lines that could change what the steps show, and were not understood
    unexplained: tuple[str, ...] = ()  # other lines that tell of more than the steps and the symptom
    cues: tuple[Cue, ...] = ()
    mentions: tuple[Mention, ...] = ()
    said_values: tuple[tuple[str, str], ...] = ()  # a name, with "null", "empty" or a number that is said of it
    failing_commands: tuple[Action, ...] = ()
    upgraded_from: str | None = None
    recorded: tuple[Recorded, ...] = ()
    fixtures: tuple[Fixture, ...] = ()  # files that were there from the start
    tampering: tuple[Fixture, ...] = ()  # what was done to files after the apply
    documents: tuple[str, ...] = ()  # YAML that defines custom resources, or a part of one
    chart: tuple[tuple[str, str], ...] = ()  # fields of a Chart.yaml
    expected: tuple[Change, ...] = ()  # the plan that the reporter wanted
    quotations: tuple[str, ...] = ()  # the parts of the report that may hold an error which was not read
    recording: Recording | None = None  # of the debug log

    @property
    def edits(self) -> list[Event]:
        return [event for event in self.history if event.is_edit]

    @property
    def is_told_by_plan(self) -> bool:
        """Whether an edit and its plan say enough, with no configuration."""
        changes = self.symptom.changes if self.symptom else ()
        return bool(self.resources and self.edits) and any(it.forced_by and it.differences for it in changes)

    def tells_of(self, sort: str) -> bool:
        return any(event.sort == sort for event in self.history) or (sort == "outside" and bool(self.tampering))

    def values_said_of(self, *names: str) -> list[str]:
        return [value for name, value in self.said_values if name in names]
