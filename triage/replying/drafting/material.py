"""All that a reply is made from."""

import re
from dataclasses import dataclass
from functools import cached_property

from reproductions.engine.model.claim import Claim
from reproductions.engine.model.findings import Span
from reproductions.engine.model.result import Result, Verdict
from reproductions.engine.model.statements import Wording
from triage.reading.thread import Thread
from triage.reading.worth_asking import Asking
from triage.replying.quoting import inline


@dataclass(frozen=True)
class Log:
    """A debug log that could settle it is lacking."""

    fault: str = ""  # of one that was given
    was_healthy: bool = False  # one was given, of a run without the problem


@dataclass(frozen=True)
class Material:
    claim: Claim
    thread: Thread  # masked
    result: Result | None  # None if the run failed
    others: tuple[Result, ...] = ()  # the same scenario on other releases
    span: Span | None = None
    smallest: Result | None = None
    also_failing: tuple[str, ...] = ()  # other releases that the thread says have it
    log: Log | None = None
    is_written: bool = False  # a maintainer has supplied the configuration
    is_described: bool = False  # and this, the symptom
    required: tuple[str, ...] = ()  # questions that the repository always puts
    lost_links: tuple[str, ...] = ()  # a sentence for each linked file that could not be had
    log_is_from: str = ""  # where the replayed log came from, if it is not the reporter's
    duplicate_of: int | None = None  # as a maintainer decided
    alike: tuple[int, ...] = ()  # earlier issues with the same symptom
    has_spoken: bool = False  # a comment is there, which has to be kept true
    link: str = ""  # to the issue's own page

    @cached_property
    def asking(self) -> Asking:
        return Asking(self.claim, self.thread, bool(self.lost_links))

    @property
    def shown(self) -> Result | None:
        """The run that speaks: the verdict's, unless only another release showed the symptom."""
        results = [it for it in (self.result, *self.others) if it]
        return next((it for it in results if it.verdict.is_a_hit), self.result)

    @property
    def is_settled(self) -> bool:
        return bool(self.shown and self.shown.verdict in (Verdict.REPRODUCED, Verdict.NOT_REPRODUCED))

    @property
    def provider_name(self) -> str:
        return inline((self.claim.provider or "").partition("/")[2])

    @property
    def program(self) -> str:
        return "tofu" if self.claim.cli == "opentofu" else "terraform"


def details(kind: Wording, text: str) -> tuple[str, ...] | None:
    """The values in a statement, if the text has it. A stored result has only the sentences of its statements."""
    pattern = "(.+?)".join(map(re.escape, re.split(r"\{\d?\}", kind.value)))
    found = re.search(rf"(?is){pattern}(?:\.(?=\s|$)|$)", text)
    return found.groups() if found else None


def says(kind: Wording, text: str) -> bool:
    return details(kind, text) is not None
