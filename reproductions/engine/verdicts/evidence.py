"""All that a verdict rests on, and which of a search's outcomes that is."""

from dataclasses import dataclass

from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.model.claim import Symptom, SymptomKind
from reproductions.engine.model.doubts import Doubt, NeedsApi
from reproductions.engine.model.result import Origin
from reproductions.engine.model.statements import Statement, Wording
from reproductions.engine.verdicts.accounts import Found, Limit


@dataclass(frozen=True)
class Evidence:
    doubt: Doubt | None = None
    is_shown: bool = False
    is_absent: bool = False
    is_quoted: bool = False
    origin: Origin | None = None
    has_a_baseline: bool = False  # the same scenario showed it on another release
    is_cut_short: bool = False  # it is absent from the step that showed it, and a later step failed
    outcome: Outcome | None = None
    account: tuple[Statement, ...] = ()  # to be told. With none, the doubt is

    @classmethod
    def of(cls, outcome: Outcome, *account: Statement, **seen: "bool | Doubt | None") -> "Evidence":
        origin = outcome.proposal.origin
        return cls(is_quoted=outcome.is_quoted, origin=origin, outcome=outcome, account=account, **seen)  # type: ignore[arg-type]

    @property
    def is_indirect(self) -> bool:
        """Whether it rests on an answer that the real API was not seen to give."""
        return bool(self.outcome and (self.outcome.is_a_request or self.outcome.fault))

    @property
    def only_restates_the_report(self) -> bool:
        """Whether it is a proposal in which vetting found the reporter's own configurations and steps."""
        return bool(self.outcome and self.outcome.proposal.is_untrusted and not self.outcome.proposal.supplied)

    def has_a_doubt(self, kind: type[Wording]) -> bool:
        return self.doubt is not None and isinstance(self.doubt.kind, kind)


def weigh(symptom: Symptom, outcomes: list[Outcome], about_a_clean_run: Doubt | None = None) -> Evidence:
    """The evidence of a search on one release. The doubt given stands against any clean run."""
    outcome = _deciding(symptom, outcomes)
    if outcome.hits:
        return Evidence.of(outcome, *_account_of_a_hit(symptom, outcome), is_shown=True)
    # What the thread's own steps leave open is beside the point of a proposal.
    is_beside_the_point = outcome.proposal.is_untrusted and outcome.is_absent
    doubt = about_a_clean_run if is_beside_the_point else outcome.doubt or outcome.cause or about_a_clean_run
    return Evidence.of(outcome, *account_of_a_miss(outcome, doubt), doubt=doubt, is_absent=outcome.is_absent)


def _deciding(symptom: Symptom, outcomes: list[Outcome]) -> Outcome:
    """A hit, or else a clean run that proves something, or else the likeliest try by the most faithful method."""
    if hit := next((it for it in outcomes if it.hits), None):
        return hit
    replays = [it for it in outcomes if it.scenario.replayed]
    if not (others := [it for it in outcomes if not it.scenario.replayed]):
        return _best_replay(replays)
    outcome = _likeliest(symptom, others)
    proofs = [it for it in others if it.is_absent and not (it.cause or it.proposal.supplied)]
    if proofs and outcome.is_absent:
        return next((it for it in others if it.doubt), proofs[0])
    return _best_replay(replays) if replays else outcome


def _likeliest(symptom: Symptom, outcomes: list[Outcome]) -> Outcome:
    # A try of ours that merely failed says nothing of the report.
    outcomes = [it for it in outcomes if it.doubt or not it.proposal.supplied] or outcomes
    plans = [it for it in outcomes if not it.scenario.has_state]
    applied = [it for it in outcomes if it.scenario.has_state and not it.scenario.is_synthetic]
    if with_a_state := applied or [it for it in outcomes if it.scenario.is_synthetic]:
        outcome = next((it for it in with_a_state if it.doubt), with_a_state[0])
        is_of_a_first_plan = symptom.errors and symptom.stage in ("validate", "plan") and not symptom.needs_history
        is_beside_the_point = is_of_a_first_plan and outcome.cause == NeedsApi.ANSWERS()
        if not (plans and is_beside_the_point) or outcome.proposal.is_untrusted:
            return outcome
    return next((it for it in plans if not it.is_absent), plans[0])


def _best_replay(replays: list[Outcome]) -> Outcome:
    return max(replays, key=lambda it: (it.is_absent, sum(not call.flaw for call in it.observation.calls)))


def _account_of_a_hit(symptom: Symptom, outcome: Outcome) -> list[Statement]:
    last, scenario = outcome.observation.last, outcome.scenario
    action = last.action if symptom.is_failure or last.stalled else "plan"
    account = [Found.VALUE_TWICE() if symptom.values else Found.TWICE(symptom.kind.replace("_", " "), action)]
    if outcome.is_a_request:
        account = [Found.SENDS(outcome.hits[0].sent)]
    if len(outcome.errors_shown) < len(symptom.errors):
        account.append(Limit.SOME_ERRORS(len(outcome.errors_shown), len(symptom.errors)))
    if symptom.panic and not symptom.panic.frames:
        account.append(Limit.NO_TRACE())
    if scenario.emulated and outcome.stand_in:
        account += [Found.EMULATED(outcome.stand_in.noun), *filter(None, [outcome.proposal.clean_run])]
    if scenario.replayed:
        account.append(Found.REPLAYED())
        if outcome.hits[0].error and any(call.status >= 400 for call in last.calls[-1:]):
            account.append(Limit.REFUSED())
        elif symptom.kind == SymptomKind.PERPETUAL_DIFF and not scenario.applies:
            account.append(Limit.NOT_APPLIED())
    return account


def account_of_a_miss(outcome: Outcome, doubt: Doubt | None) -> list[Statement]:
    scenario = outcome.scenario
    is_a_first_plan = not (scenario.has_state or scenario.replayed)
    if not doubt:
        return [
            Found.CLEAN()
            if outcome.proposal.supplied
            else Found.CLEAN_PLAN()
            if is_a_first_plan
            else Found.CLEAN_STEPS()
        ]
    if doubt == NeedsApi.DRIFT_IN_LOG():
        return [Limit.CORRECTED(), doubt]
    if outcome.doubt:
        return [Found.DOUBTED_REPLAY(doubt) if scenario.replayed else Found.DOUBTED(doubt)]
    if not outcome.is_absent:
        return [doubt]
    if is_a_first_plan:
        return [Found.CLEAN_PLAN_BUT(doubt)]
    if outcome.stand_in:
        where = "in a replay of the debug log" if scenario.replayed else f"against the {outcome.stand_in.noun}"
    else:
        where = "on a made-up state" if scenario.is_synthetic else "when the steps were run"
    return [Found.CLEAN_STEPS_BUT(where, doubt)]
