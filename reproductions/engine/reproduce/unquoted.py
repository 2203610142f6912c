"""A report whose failure was not read from its output. A run's own failure says what to look for in the report."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from reproductions.engine.judges.assumed_values import is_all_theirs
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.printed import Diagnostic, Panic
from reproductions.engine.model.result import Origin, Result
from reproductions.engine.model.statements import Wording
from reproductions.engine.proposers.screening import no_symptom
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import is_retold_in, quoted_in
from reproductions.engine.verdicts.evidence import Evidence
from reproductions.engine.verdicts.results import result_of


class OnlyTold(Wording):
    TWICE = "the reporter's configuration failed at {}, twice"
    CRASH = "the provider crashed, and tfrepro took that for the reported failure"
    ERROR = "the error has words of the report's, and tfrepro took it for the reported one"
    APPLIED = "the configuration was applied on the {}, with no error"


@dataclass(frozen=True)
class Recognised:
    symptom: Symptom  # to be looked for afresh, with every control
    supplied: Assumption | None = None  # why it is at most likely

    def as_worth(self, evidence: Evidence) -> Evidence:
        """A message that we took from a run cannot vouch for that run."""
        if not (self.supplied and evidence.is_shown and evidence.outcome):
            return evidence
        outcome = replace(
            evidence.outcome, proposal=evidence.outcome.proposal.by_a_rule(self.supplied), is_quoted=False
        )
        return Evidence.of(outcome, OnlyTold.TWICE(outcome.observation.last.action), is_shown=True)


def recognised(claim: Claim, symptom: Symptom, failed: list[Outcome]) -> Recognised | None:
    """What the report quotes of these runs' errors, or else the failure that it may be telling of."""
    if not claim.quotations or symptom.kind not in (SymptomKind.ERROR, SymptomKind.CRASH):
        return None
    runs = [it for it in failed if it.proposal.origin == Origin.REPORTER and not it.scenario.replayed]
    errors = (error for it in runs for error in it.observation.last.errors if not inconsistency_in(error))
    if quoted := next(filter(None, (quoted_in(claim.quotations, it) for it in errors)), None):
        return Recognised(replace(symptom, kind=SymptomKind.ERROR, errors=(quoted,)))
    told = (it for run in runs if claim.symptom and is_all_theirs(run.draft) for it in _told(claim, symptom, run))
    return next(told, None)


def with_no_symptom(claim: Claim, outcomes: list[Outcome]) -> Result:
    """What was run says nothing of a report that has no symptom, but a maintainer may want to know of it."""
    applied = (it.stand_in for it in outcomes if it.is_absent and it.scenario.has_state)
    told = [OnlyTold.APPLIED(it.noun) for it in applied if it][:1]
    doubt = no_symptom(claim)
    return result_of(claim, Evidence(doubt, account=(doubt, *told)))


def _told(claim: Claim, symptom: Symptom, run: Outcome) -> Iterator[Recognised]:
    """No configuration makes a crash right. A refusal can be, so the report must have some of its words."""
    last = run.observation.last
    if last.panic:
        # With no frames, it is judged as any crash is that the report has no trace of.
        yield Recognised(replace(symptom, kind=SymptomKind.CRASH, panic=Panic(last.panic.message)), OnlyTold.CRASH())
    elif symptom.kind == SymptomKind.ERROR and run.method == "server" and last.began:
        for error in (it for it in last.errors if is_retold_in(claim.quotations, it) and not inconsistency_in(it)):
            yield Recognised(replace(symptom, errors=(Diagnostic(error.summary, error.detail),)), OnlyTold.ERROR())
