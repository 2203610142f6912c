"""A report whose symptom was not read from its output. What a run shows says what to look for in the report."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from reproductions.engine.judges.assumed_values import is_all_theirs
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.assumptions import Assumption
from reproductions.engine.model.claim import Claim, Mention, Symptom, SymptomKind
from reproductions.engine.model.printed import UNKNOWN, Diagnostic, Panic
from reproductions.engine.model.result import Origin, Result
from reproductions.engine.model.statements import Wording
from reproductions.engine.proposers.screening import no_symptom
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.terraform.consistency import inconsistency_in
from reproductions.engine.terraform.error_match import is_cut_from, is_retold_in, quoted_in
from reproductions.engine.terraform.names import resolve
from reproductions.engine.verdicts.evidence import Evidence
from reproductions.engine.verdicts.results import result_of


class OnlyTold(Wording):
    FAILED = "the reporter's configuration failed at {}, twice"
    PLANNED = "the reporter's configuration plans a change right after it is applied, twice"
    DIFF = "the change is in an argument that the title names, and tfrepro took it for what is reported"
    CRASH = "the provider crashed, and tfrepro took that for the reported failure"
    ERROR = "the error shares words with the report, and tfrepro took it for the reported one"
    APPLIED = "the configuration was applied on the {}, with no error"


@dataclass(frozen=True)
class Recognised:
    symptom: Symptom  # to be looked for afresh, with every control
    supplied: Assumption | None = None  # why it is at most likely

    def as_worth(self, evidence: Evidence) -> Evidence:
        """The evidence, as only told. A message that we took from a run cannot vouch for that run."""
        if not (self.supplied and evidence.is_shown and evidence.outcome):
            return evidence
        outcome = replace(
            evidence.outcome, proposal=evidence.outcome.proposal.by_a_rule(self.supplied), is_quoted=False
        )
        seen = OnlyTold.FAILED(outcome.observation.last.action) if self.symptom.is_failure else OnlyTold.PLANNED()
        return Evidence.of(outcome, seen, is_shown=True)


def recognised(claim: Claim, symptom: Symptom, trial: Trial) -> Recognised | None:
    """What the report quotes of the trial's errors, or else what it may be telling of."""
    if symptom.kind == SymptomKind.CRASH and not symptom.panic:
        proposed = (it for run in trial.failed if run.proposal.is_untrusted for it in _told(claim, symptom, run))
        if found_by_a_proposal := next(proposed, None):  # it has yet to be vetted
            return found_by_a_proposal
    if not claim.quotations or symptom.kind not in (SymptomKind.ERROR, SymptomKind.CRASH):
        return None
    runs = [it for it in trial.failed if it.proposal.origin == Origin.REPORTER and not it.scenario.replayed]
    found = _quoted(claim, symptom, runs)
    if not claim.symptom:
        found = chain(found, *(_titled_diff(claim, it) for it in trial.outcomes))
    elif not symptom.errors:
        found = chain(found, *(_told(claim, symptom, it) for it in runs if is_all_theirs(it.draft)))
    return next(found, None)


def _quoted(claim: Claim, symptom: Symptom, runs: list[Outcome]) -> Iterator[Recognised]:
    blamed = {it.resource for it in symptom.errors if it.resource}
    for error in (it for run in runs if not run.doubt for it in run.observation.last.errors):
        is_eligible = not inconsistency_in(error) and (not blamed or error.resource in blamed)
        is_eligible &= not symptom.errors or any(is_cut_from(it, error) for it in symptom.errors)
        if is_eligible and (quoted := quoted_in(claim.quotations, error)):
            yield Recognised(replace(symptom, kind=SymptomKind.ERROR, errors=(quoted,)))


def _titled_diff(claim: Claim, run: Outcome) -> Iterator[Recognised]:
    """A plan that is not empty right after an apply on a real server, on an argument that the title names."""
    if not (run.method == "server" and run.proposal.origin == Origin.REPORTER and run.tested_plan):
        return
    titled = [it for it in claim.mentions if it.in_title]
    for change in run.tested_plan.changes:
        # A resource that manages one part of an object is named after that argument.
        own = [Mention(it.name.removeprefix(f"{run.draft.profile.local_name}_")) for it in titled]
        for path in (it.path for it in change.differences if it.after != UNKNOWN and resolve(own, it.path)):
            yield Recognised(Symptom(SymptomKind.PERPETUAL_DIFF, attributes=(".".join(path),)), OnlyTold.DIFF())


def with_no_symptom(claim: Claim, outcomes: list[Outcome]) -> Result:
    """What was run says nothing of a report that has no symptom, but a maintainer may want to know of it."""
    applied = (it.stand_in for it in outcomes if it.is_absent and it.scenario.has_state)
    told = [OnlyTold.APPLIED(it.noun) for it in applied if it][:1]
    doubt = no_symptom(claim)
    return result_of(claim, Evidence(doubt, account=(doubt, *told)))


def _told(claim: Claim, symptom: Symptom, run: Outcome) -> Iterator[Recognised]:
    """No configuration makes a crash right. A refusal can be, so the report must have some of its words."""
    last = run.observation.last
    if claim.unread_steps:
        return  # one may say that this is not what the reporter ran
    if last.panic and (symptom.kind == SymptomKind.CRASH or not claim.unexplained):  # or it may tell of another failure
        # With no frames, it is judged as any crash is that the report has no trace of.
        yield Recognised(replace(symptom, kind=SymptomKind.CRASH, panic=Panic(last.panic.message)), OnlyTold.CRASH())
    elif symptom.kind == SymptomKind.ERROR and run.method == "server" and last.began:
        for error in (it for it in last.errors if is_retold_in(claim.quotations, it) and not inconsistency_in(it)):
            yield Recognised(replace(symptom, errors=(Diagnostic(error.summary, error.detail),)), OnlyTold.ERROR())
