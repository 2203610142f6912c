"""The facts of a thread. Each is read with its place, and any can be corrected."""

import re
from dataclasses import dataclass, fields
from typing import Annotated, Any

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError

from reproductions.engine.model.claim import SymptomKind
from reproductions.engine.model.errors import BadInput
from reproductions.engine.model.profile import checked_source
from reproductions.engine.model.toolchain import Cli
from triage.reading.kinds import ThreadKind


def _like(example: str, pattern: str) -> AfterValidator:
    def check(text: str) -> str:
        if not (match := re.fullmatch(pattern, text)):
            raise BadInput(f"{text!r} does not fit. Write it as {example}.")
        return match[1]

    return AfterValidator(check)


VersionText = Annotated[str, _like("5.31.0", r"v?([0-9]{1,4}\.[0-9]{1,4}(?:\.[0-9]{1,4})?)")]
Name = Annotated[str, _like("name_with_underscores", r"([\w.-]+)")]
Number = Annotated[int, Field(gt=0, lt=2**31)]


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
    resources: tuple[Name, ...] = ()  # data sources too
    data_sources: tuple[Name, ...] = ()
    attributes: tuple[Name, ...] = ()
    closes: tuple[Number, ...] = ()
    references: tuple[Number, ...] = ()
    other_references: tuple[str, ...] = ()
    confirmations: tuple[str, ...] = ()  # by whom
    workarounds: tuple[str, ...] = ()  # by whom
    votes: Annotated[int, Field(ge=0, lt=2**31)] = 0


NAMES = [field.name for field in fields(Facts)]
LISTS = {field.name for field in fields(Facts) if field.default == ()}
_ADAPTER = TypeAdapter(Facts)


def checked(name: str, value: Any) -> Any:
    """A correction, as the value that the fact takes."""
    try:
        return getattr(_ADAPTER.validate_python({"kind": "bug", name: value}), name)
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadInput(f"{problem['input']!r} does not fit. {problem['msg']}.") from None


def label(name: str) -> str:
    return {"cli": "Program"}.get(name) or name.replace("_", " ").capitalize()
