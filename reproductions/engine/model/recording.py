"""What a debug log tells."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from reproductions.engine.model.printed import Change, Diagnostic, Panic

# Why a provider did not log a whole body, so that no other log of its would have it either.
Omission = Literal["", "limit", "redacted", "binary"]
# A stored recording is known by its digest, which a field that it does not use must not change.
_IF_SET = Field(exclude_if=lambda value: not value)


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
    omitted: Annotated[Omission, _IF_SET] = ""  # of the response if that is cut, and otherwise of the request
    provider: Annotated[str, _IF_SET] = ""  # its name, in a log that several wrote to

    @property
    def request_omission(self) -> Omission:
        return "" if self.is_response_cut else self.omitted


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
