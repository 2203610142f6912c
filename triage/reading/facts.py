"""The facts of a thread. Each is read with its place, and any can be corrected."""

import re
from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, ValidationError

from reproductions.engine.model.claim import Cue, SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source
from reproductions.engine.model.stored import what_is_wrong
from reproductions.engine.model.text import clean
from reproductions.engine.model.toolchain import Cli
from triage.reading.artefacts import file_commands
from triage.reading.kinds import ThreadKind
from triage.reading.steps import from_line
from triage.reading.versions import SERIES


def _like(example: str, pattern: str) -> AfterValidator:
    def check(text: str) -> str:
        if not (match := re.fullmatch(pattern, text)):
            raise BadInput(f"{text!r} does not fit. Write it as {example}.")
        return match[1]

    return AfterValidator(check)


def _step(line: str) -> str:
    if not (from_line(line) or file_commands(line)):
        examples = "change `length` from 8 to 12; remove `tags`; import; upgrade the provider; chmod 644 a.txt"
        raise BadInput(f"{line!r} was not understood. Write one step on each line, such as: {examples}.")
    return line


Line = Annotated[str, Field(max_length=1000), AfterValidator(clean)]
VersionText = Annotated[str, _like("5.31.0", r"v?([0-9]{1,4}\.[0-9]{1,4}(?:\.[0-9]{1,4})?)")]
Name = Annotated[str, _like("name_with_underscores", r"([\w.-]+)")]
Number = Annotated[int, Field(gt=0, lt=2**31), BeforeValidator(lambda it: it.lstrip("#") if type(it) is str else it)]


@dataclass(frozen=True)
class Facts:
    kind: ThreadKind
    symptom: SymptomKind | None = None
    provider: Annotated[str, AfterValidator(checked_source)] | None = None
    provider_version: VersionText | None = None
    provider_constraint: Annotated[str, _like("~> 5.0", r"([~<>=!0-9., ]{1,100})")] | None = None
    last_working: VersionText | None = None
    also_failing: tuple[VersionText, ...] = ()
    released_in: VersionText | None = None
    cli: Cli = "terraform"
    terraform_version: VersionText | None = None
    server_version: Annotated[str, _like("1.19 or 17", r"v?([0-9]{1,4}(?:\.[0-9]{1,4}){0,2})")] | None = None
    resources: tuple[Name, ...] = ()  # data sources too
    data_sources: tuple[Name, ...] = ()
    attributes: tuple[Name, ...] = ()
    blamed: tuple[Name, ...] = ()  # addresses in the configuration
    steps: tuple[Annotated[Line, AfterValidator(_step)], ...] = ()  # what was done once the resource existed
    state_from: Annotated[str, _like("3.1.0 or 3.x", SERIES)] | None = None  # the release before an upgrade
    unread_steps: tuple[Line, ...] = ()
    unexplained: tuple[Line, ...] = ()
    cues: tuple[Cue, ...] = ()
    closes: tuple[Number, ...] = ()
    references: tuple[Number, ...] = ()
    other_references: tuple[str, ...] = ()
    confirmations: tuple[str, ...] = ()  # by whom
    workarounds: tuple[str, ...] = ()  # by whom
    votes: Annotated[int, Field(ge=0, lt=2**31), BeforeValidator(lambda it: it or 0)] = 0


NAMES = [field.name for field in fields(Facts)]
LISTS = {field.name for field in fields(Facts) if field.default == ()}
SENTENCES = ("steps", "unread_steps", "unexplained")  # lists whose values have spaces and commas
_ADAPTER = TypeAdapter(Facts)
_LABELS = {
    "cli": "Program",
    "blamed": "Blamed resources",
    "state_from": "State written by",
    "unread_steps": "Steps not understood",
    "unexplained": "Also says",
}


def checked(name: str, value: Any) -> Any:
    """A correction, as the value that the fact takes."""
    try:
        return getattr(_ADAPTER.validate_python({"kind": "bug", name: value}), name)
    except ValidationError as error:
        given = error.errors()[0]["input"]
        subject = f"{label(name)} cannot be empty" if given is None else f"{given!r} does not fit"
        raise BadInput(f"{subject}: {what_is_wrong(error)}.") from None


_WORDS: dict[str, str] = {
    "opentofu": "OpenTofu",
    Cue.FROM_SCRATCH: "The steps create the resource",
    Cue.EDIT_APPLIED: "The change was applied, then planned again",
    Cue.VERSIONS_IN_ORDER: "The pasted configurations are a before and an after",
    Cue.RECURS: "The diff comes back after an apply",
    Cue.EMPTY_PLAN: "An empty plan is mentioned",
    Cue.STALE_VALUE: "The plan keeps a value that the apply changes",
    Cue.CREATED_AGAIN: "An existing resource is planned as new",
    Cue.FAILED_APPLY: "An earlier apply failed",
    Cue.UNKNOWN_VALUE: "A value is unknown until apply",
    Cue.ARGUMENT_IS_SET: "The error asks for an argument that is set",
    Cue.INPUT_UNSET: "An input is null or empty",
    Cue.INPUTS_ELSEWHERE: "Variables are set outside what was pasted",
    Cue.OTHER_CONFIGURATION: "The failing configuration may not be the pasted one",
    Cue.ABOUT_WORDING: "The complaint is the error's wording",
    Cue.PLAN_IS_RIGHT: "The reporter expects this plan",
    Cue.UNCLEAR_COMPLAINT: "It is unclear whether the plan is the complaint",
}


def worded(choice: str) -> str:
    """A kind, a symptom, a program or a cue, as a user reads it."""
    return _WORDS.get(choice) or label(choice)


def label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()
