"""Runs a search's proposals until one shows the symptom or its effort is spent."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from reproductions.engine.drafts.edits import altered
from reproductions.engine.drafts.proposal import Proposal
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.refused.blame import NotToBlame
from reproductions.engine.judges.spoiled import NotByTheFault
from reproductions.engine.model.claim import Cue, Symptom, SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi, Unproven
from reproductions.engine.model.errors import LastingFault
from reproductions.engine.model.printed import Difference
from reproductions.engine.model.result import Result
from reproductions.engine.model.searched import Effort, NotTheSame, Searched, Try
from reproductions.engine.model.text import one_line
from reproductions.engine.proposers import search
from reproductions.engine.proposers.search.faults import is_named_by
from reproductions.engine.reproduce.budget import Budget
from reproductions.engine.reproduce.controls import with_controls
from reproductions.engine.reproduce.loop import Trial
from reproductions.engine.stand_ins import STAND_INS
from reproductions.engine.terraform.changes import are_related, is_empty, is_related_to_any
from reproductions.engine.terraform.defects import is_a_defect
from reproductions.engine.terraform.error_match import is_quoted_to_its_end
from reproductions.engine.terraform.hcl.references import resources_behind
from reproductions.engine.terraform.hcl.tree import walk
from reproductions.engine.verdicts.accounts import Found

OnTry = Callable[[tuple[Try, ...]], None]
_OF_THE_EMULATOR = (
    NeedsApi.EXTRA_VALUE,
    NeedsApi.LOST_VALUE,
    NeedsApi.LOST_RESOURCE,
    NeedsApi.CRASH_ON_ANSWER,
    NeedsApi.ERROR_ON_ANSWER,
    NeedsApi.NO_CLEAN_RUN,
    # The API's error is about what the reporter wrote.
    NotToBlame.PASSED_ON,
    NotToBlame.LEFT_UNSET,
)


def unwatched(tried: tuple[Try, ...]) -> None:
    """The OnTry that tells nobody."""


@dataclass
class Searching:
    """One report's search, which can go over several releases."""

    on_try: OnTry
    tried: list[Try] = field(default_factory=list)
    was_stopped: bool = False  # with more to try

    def added_to(self, result: Result) -> Result:
        if not self.tried:
            return result
        tries = f"{len(self.tried)} {'try' if len(self.tried) == 1 else 'tries'}"
        no_hit = Found.SEARCH_STOPPED if self.was_stopped else Found.SEARCH_ENDED
        reason = f"{result.reason} {(Found.BY_SEARCHING if result.verdict.is_a_hit else no_hit)(tries).sentence}"
        can_go_on = self.was_stopped and not result.verdict.is_a_hit
        return replace(result, reason=reason, tried=tuple(self.tried), can_search_longer=can_go_on)

    def on(self, trial: Trial, earlier: str | None, effort: Effort, is_one_of_several: bool) -> Outcome | None:
        """The hit. Tries are made on a warm provider, and a hit is then run twice with plain Terraform."""
        budget, most = Budget(effort.minutes), len(self.tried) + effort.tries
        release = f" On {trial.toolchain.provider_version}." if is_one_of_several else ""
        known = {repr(it.scenario): it for it in trial.outcomes}
        # The steps are ours, so what the reporter says of theirs has no bearing. A diff must outlast another apply.
        cues = (Cue.RECURS,) if trial.symptom.kind == SymptomKind.PERPETUAL_DIFF else ()
        claim = replace(trial.claim, cues=(*trial.claim.cues, *cues))
        probing = replace(trial.on(trial.toolchain), claim=claim, is_warm=True)
        context = probing.context(earlier)
        for proposal in search.proposals(context):
            if any(map(_only_the_api_can_settle, [*trial.outcomes, *context.outcomes])):
                break
            whole = with_controls(proposal.by_a_rule(Searched.SUPPLIED()), claim, trial.symptom)
            assert whole
            if (scenario := repr(whole.render(trial.toolchain.provider_version)[0])) in known:
                context.outcomes.append(known[scenario])
                continue
            if len(self.tried) >= most or budget.is_spent:
                self.was_stopped = True
                break
            budget.excusing(self.on_try)(tuple(self.tried))
            try:
                outcome = _tried(whole, probing, trial)
            except LastingFault as limit:  # our own value can be what went over it
                self.tried.append(Try(_what(proposal) + release, str(limit)))
                self.was_stopped = True
                break
            context.outcomes.append(known.setdefault(scenario, outcome))
            self.tried.append(Try(_what(proposal) + release, _saw(outcome)))
            if outcome.hits:
                return outcome
        return None


def _only_the_api_can_settle(outcome: Outcome) -> bool:
    """The symptom appeared where the emulator may be its cause, and that would hold for every other try too."""
    return bool(outcome.doubt and outcome.doubt.kind in _OF_THE_EMULATOR)


def _tried(proposal: Proposal, probing: Trial, plain: Trial) -> Outcome:
    probing.renew()
    outcome = _if_the_same(probing.repaired(proposal), plain)
    if outcome.hits and outcome.observation.is_warm:
        outcome = _if_the_same(plain.run(outcome.proposal), plain)
    return plain.confirmed(outcome)


def _if_the_same(outcome: Outcome, trial: Trial) -> Outcome:
    if not outcome.hits or outcome.is_a_request:
        return outcome
    if outcome.fault:
        doubt = _line_doubt(outcome, trial)
    else:
        doubt = (_failure_doubt if trial.symptom.is_failure else _plan_doubt)(outcome, trial.symptom)
    return outcome.doubted(doubt) if doubt else outcome


def _line_doubt(outcome: Outcome, trial: Trial) -> Doubt | None:
    """The doubt, if a spoiled answer crashed it on another line than the reported one.

    Many faults crash one function, each on its own line. Lines move between releases.
    """
    reported, seen = trial.symptom.panic, outcome.observation.last.panic
    if not (reported and seen and outcome.fault) or (reported.place and reported.place == seen.place):
        return None
    if reported.place and trial.claim.provider_version == trial.toolchain.provider_version:
        return NotByTheFault.OTHER_LINE(outcome.fault, seen.place, reported.place)
    return None if is_named_by(reported, outcome.fault) else NotByTheFault.NO_LINE(outcome.fault)


def _failure_doubt(outcome: Outcome, symptom: Symptom) -> Doubt | None:
    if not all(map(is_quoted_to_its_end, outcome.hits)):
        return Unproven.CUT_SHORT()
    if symptom.panic or all(it.error and is_a_defect(it.error) for it in outcome.hits):
        return None
    if outcome.stand_in and all(it.error and outcome.stand_in.is_about_the_type(it.error) for it in outcome.hits):
        return None
    is_on_the_last = outcome.last_step.configuration == outcome.scenario.steps[-1].configuration
    return None if is_on_the_last and not outcome.failed_at_once else NotTheSame.OUR_VALUES()


def _plan_doubt(outcome: Outcome, symptom: Symptom) -> Doubt | None:
    paths = [path for hit in outcome.hits for path in hit.paths]
    if symptom.kind == SymptomKind.FORCED_REPLACEMENT:
        before, after = (outcome.proposal.drafts[outcome.scenario.steps[at].configuration] for at in (0, -1))
        edited = [it.path for it in altered(before.subjects, after.subjects)]
        forcing = [it for it in walk(after.subjects) if it.path and is_related_to_any(it.path, paths)]
        if edited and any(is_related_to_any(it, edited) for it in paths):
            return NotTheSame.OUR_EDIT()
        if edited and any(resources_behind(it, after.items) for it in forcing):
            return NotTheSame.OUR_EDIT()
    return NotTheSame.OTHER_VALUES() if has_other_values(outcome, symptom) else None


def has_other_values(outcome: Outcome, symptom: Symptom) -> bool:
    """Whether the plan has other values than the pasted one."""
    paths, plan = [path for hit in outcome.hits for path in hit.paths], outcome.tested_plan
    ours = [it for change in (plan.changes if plan else ()) for it in change.differences]
    ours = [it for it in ours if is_related_to_any(it.path, paths)]
    pasted = [it for change in symptom.changes for it in change.differences]
    theirs = [
        it for it in pasted if any(it.path[-1] == other.path[-1] or are_related(it.path, other.path) for other in ours)
    ]
    is_same = any(_values(it) == _values(other) for it in theirs for other in ours)
    return not (is_same or (not pasted and symptom.kind == SymptomKind.FORCED_REPLACEMENT))


def _values(difference: Difference) -> list[str | None]:
    return [None if is_empty(it) else "".join((it or "").split()) for it in (difference.before, difference.after)]


def _what(proposal: Proposal) -> str:
    assert proposal.note
    where = f" On the {STAND_INS[proposal.profile.stand_in].noun}." if proposal.emulated else ""
    return f"{min(proposal.targets)}: {proposal.note}.{where}"[:400]


def _saw(outcome: Outcome) -> str:
    if outcome.hits:
        return "The symptom appeared."
    if outcome.doubt:
        return f"It does not count: {outcome.doubt}"[:400]
    return (
        "It did not appear." if outcome.observation.clean else f"It failed otherwise: {one_line(outcome.output)}"[:400]
    )
