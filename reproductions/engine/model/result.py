"""The answer about a claim."""

from dataclasses import dataclass
from enum import StrEnum

from reproductions.engine.model.claim import Symptom
from reproductions.engine.model.observation import Call
from reproductions.engine.model.printed import Change
from reproductions.engine.model.scenario import Method, Scenario
from reproductions.engine.model.searched import Try
from reproductions.engine.model.toolchain import Cli

REFUSED_MARK = "  # <- refused"  # ends that line of a request which the reported error is about


class Verdict(StrEnum):
    REPRODUCED = "reproduced"
    LIKELY = "likely"
    NOT_REPRODUCED = "not_reproduced"
    NEEDS_CLOUD = "needs_cloud"
    NEEDS_INFORMATION = "needs_information"
    INCONCLUSIVE = "inconclusive"
    UNAVAILABLE = "unavailable"
    NOT_APPLICABLE = "not_applicable"

    @property
    def is_a_hit(self) -> bool:
        return self in HITS


HITS = (Verdict.REPRODUCED, Verdict.LIKELY)  # the firmer one first
SETTLED = (*HITS, Verdict.NOT_REPRODUCED)


class Origin(StrEnum):
    """Whose scenario it is. Placeholders, a synthesised state and values for a described edit leave it theirs."""

    REPORTER = "reporter"
    RULE = "rule"  # it has a step or a value that tfrepro thought of
    MAINTAINER = "maintainer"
    PROPOSAL = "proposal"  # from someone who is not trusted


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
    origin: Origin | None = None
    limits: tuple[str, ...] = ()  # the sentences of the reason that say what it does not show, and quote no log
    hint: str = ""  # what else was found out about the cause
    supplied: str = ""  # what we supplied, in a sentence: on a likely result, and on all that are compared with one
    tried: tuple[Try, ...] = ()  # by a search, when the reporter's own steps did not show it
    can_search_longer: bool = False  # that search stopped with more to try
    is_a_request: bool = False  # the evidence is what the provider sent, and the error itself was not seen
    states: tuple[str, ...] = ()  # the files that its steps synthesised, in order, for plain Terraform to start from
    is_cut_short: bool = False  # a comparison got past the step that showed the symptom, and failed at a later one
    feedback: str = ""  # on a proposal that missed: what happened, why it does not count, and what the schema allows
