"""How a search ends: why the symptom counts as reproduced, or the verdict when it did not appear."""

from reproductions.engine.judges import assumed_values
from reproductions.engine.judges.absence import why_absence_proves_nothing
from reproductions.engine.judges.emulator_gaps import why_the_emulators
from reproductions.engine.judges.outcome import Outcome
from reproductions.engine.judges.state_hints import is_undecodable
from reproductions.engine.model.claim import Claim, Symptom, SymptomKind
from reproductions.engine.model.result import Verdict
from reproductions.engine.model.text import one_line
from reproductions.engine.recordings.log_evidence import LogEvidence
from reproductions.engine.reproduce.trial import Trial
from reproductions.engine.terraform.messages import is_from_validator, is_refused_call
from reproductions.engine.verdicts import caveats
from reproductions.engine.verdicts.screening import Need

Ending = tuple[Verdict, str, Outcome]


def why_reproduced(symptom: Symptom, outcome: Outcome) -> str:
    action = outcome.observation.last.action if symptom.is_failure else "plan"
    reason = f"The reported {symptom.kind.replace('_', ' ')} appeared at {action}, twice."
    if (seen := len({hit.reported for hit in outcome.hits})) < len(symptom.errors):
        reason += f" {caveats.SOME_ERRORS.format(seen, len(symptom.errors))}"
    if symptom.panic and not symptom.panic.frames:
        reason += f" {caveats.NO_TRACE}"
    return reason + " The API was emulated." * outcome.scenario.emulated + _what_a_replay_shows(symptom, outcome)


def _what_a_replay_shows(symptom: Symptom, outcome: Outcome) -> str:
    if not outcome.scenario.replayed:
        return ""
    said = " The API's answers were replayed from the debug log."
    if outcome.hits[0].error and any(it.status >= 400 for it in outcome.observation.last.calls[-1:]):
        return f"{said} {caveats.REFUSED}"
    if symptom.kind == SymptomKind.PERPETUAL_DIFF and not outcome.scenario.applies:
        return f"{said} {caveats.NOT_APPLIED}"
    return said


def ending(trial: Trial, outcomes: list[Outcome], doubt_about_version: str | None) -> Ending:
    claim, symptom = trial.claim, trial.symptom
    replays, others = ([it for it in outcomes if it.scenario.replayed == wanted] for wanted in (True, False))
    if replays:
        offline = _of_outcomes(claim, symptom, others, doubt_about_version) if others else None
        is_settled = offline and offline[0] == Verdict.NOT_REPRODUCED
        return offline if offline and is_settled else _of_replays(trial.log, replays)
    verdict, reason, outcome = _of_outcomes(claim, symptom, outcomes, doubt_about_version)
    if not claim.fragments and not symptom.is_failure:  # all that ran was built from a pasted plan
        return Verdict.NEEDS_INFORMATION, f"The thread does not give {Need.CONFIGURATION}.", outcome
    return verdict, reason, outcome


def _of_outcomes(claim: Claim, symptom: Symptom, outcomes: list[Outcome], doubt_about_version: str | None) -> Ending:
    """The outcomes are in the order in which they were tried, so the likeliest story by the last method decides."""
    stories = [it for it in outcomes if it.scenario.has_state]
    if not stories:
        return _of_plans(claim, symptom, outcomes, doubt_about_version)
    same_method = [it for it in stories if it.scenario.is_synthetic == stories[-1].scenario.is_synthetic]
    outcome = next((it for it in same_method if it.doubt), same_method[0])
    if not outcome.is_absent:
        return _blocked(outcome)
    if is_undecodable(claim.symptom) and not claim.recorded and outcome.scenario.is_synthetic:
        return Verdict.NEEDS_INFORMATION, "The error is about stored state, and the thread does not give it.", outcome
    absent = next((it for it in stories if it.is_absent and not why_absence_proves_nothing(claim, symptom, it)), None)
    if absent and not doubt_about_version and not any(it.doubt for it in stories):
        return (
            Verdict.NOT_REPRODUCED,
            "The steps ran as they were given, on the reported version, and it did not appear.",
            absent,
        )
    if outcome.draft.profile.needs_api and not absent:
        is_of_a_first_plan = symptom.errors and symptom.stage in ("validate", "plan") and not symptom.needs_history
        if is_of_a_first_plan and not outcomes[0].story:
            return _of_plans(claim, symptom, [it for it in outcomes if not it.story], doubt_about_version)
        where = "against the emulator" if outcome.scenario.emulated else "on a synthesised state"
        reason = f"It did not appear {where}, and could come from what the real API answers."
        return Verdict.NEEDS_CLOUD, reason + _stray_diff(outcome), outcome
    doubt = (not absent and why_absence_proves_nothing(claim, symptom, outcome)) or doubt_about_version
    return Verdict.INCONCLUSIVE, f"The steps ran and it did not appear, but {doubt or 'a control failed'}.", outcome


def _of_replays(log: LogEvidence, outcomes: list[Outcome]) -> Ending:
    """A clean replay is never `not_reproduced` by itself: it speaks for one run, and the report may mean another."""
    outcome = next((it for it in outcomes if it.is_absent), None) or max(
        outcomes, key=lambda it: sum(not call.flaw for call in it.observation.calls)
    )
    corrected = f"{caveats.CORRECTED} A log of an apply, and of a plan that still has the diff, could be replayed."
    if log.is_corrected:
        return Verdict.NEEDS_CLOUD, corrected, outcome
    if not outcome.is_absent:
        return Verdict.INCONCLUSIVE, outcome.obstacle, outcome
    if changed := outcome.observation.changed_requests:
        return Verdict.INCONCLUSIVE, f"It did not appear in a replay of the debug log, but {changed[0]}.", outcome
    if log.shows and log.ends_with_the_update and log.is_updated_in(outcome.scenario):
        return Verdict.NEEDS_CLOUD, corrected, outcome
    if log.shows:
        reason = "The debug log shows it, and a replay of the log does not. The report's configuration may lack a part."
        return Verdict.INCONCLUSIVE, reason, outcome
    reason = "A replay of the debug log answered every call and did not show it, and neither does the log itself."
    return Verdict.NEEDS_CLOUD, f"{reason} A log of a run that shows it could be replayed.", outcome


def _stray_diff(outcome: Outcome) -> str:
    steps = list(outcome.observation.steps)
    shown = (it for change in steps[-1].changes for it in change.differences if outcome.scenario.emulated)
    cause = next(filter(None, (why_the_emulators(it, steps, []) for it in shown)), None)
    return f" The diff that did appear is not the report's: {cause}." if cause and steps[-2].action == "apply" else ""


def _of_plans(claim: Claim, symptom: Symptom, outcomes: list[Outcome], doubt_about_version: str | None) -> Ending:
    first, needs_api = outcomes[0], outcomes[0].draft.profile.needs_api
    blocked = next((it for it in outcomes if not it.is_absent), None)
    is_of_an_apply = symptom.comes_from_an_apply or (symptom.kind == SymptomKind.CRASH and symptom.stage == "apply")
    if needs_api and is_of_an_apply and not (blocked and (blocked.doubt or first.draft.profile.emulator)):
        return Verdict.NEEDS_CLOUD, "It comes with an apply or a refresh, and those call the real API.", first
    if blocked:
        return _blocked(blocked)
    if not symptom.is_failure:
        if needs_api and not any(event.is_edit for event in claim.events):
            return (
                Verdict.NEEDS_CLOUD,
                "The thread tells of no edit that could be planned, so it rests on what the real API answers.",
                first,
            )
        return (
            Verdict.INCONCLUSIVE,
            "The configuration plans, but the edit that the thread tells of could not be made out.",
            first,
        )
    if doubt := assumed_values.why_clean_proves_nothing(first.draft, first.observation, claim) or doubt_about_version:
        return Verdict.INCONCLUSIVE, f"Validate and plan ran clean, but {doubt}.", first
    return (
        Verdict.NOT_REPRODUCED,
        "Validate and plan ran clean with the reporter's own values, on the reported version.",
        first,
    )


def is_settled_by_a_plan(symptom: Symptom) -> bool:
    """Whether a state could add nothing: a validator never sees it, and an unquoted failure cannot match."""
    if symptom.kind == SymptomKind.INCONSISTENT_RESULT or not symptom.is_failure:
        return False
    return not symptom.panic and (
        not symptom.errors or (all(map(is_from_validator, symptom.errors)) and not symptom.needs_history)
    )


def _blocked(outcome: Outcome) -> Ending:
    step, profile = outcome.observation.last, outcome.draft.profile
    if outcome.blames_the_api:
        return Verdict.NEEDS_CLOUD, outcome.obstacle, outcome
    if step.stalled:
        return (
            Verdict.NEEDS_CLOUD,
            f"The provider waits for an answer to {step.calls[-1].name} that the emulator never gives.",
            outcome,
        )
    if (
        outcome.scenario.emulated
        and not outcome.doubt
        and step.calls
        and (step.began or len(outcome.observation.steps) > 1)
    ):
        failed = [call for call in step.calls if call.status >= 400]
        cause = one_line(step.errors[0].message if step.errors else str(step.panic or ""))[:300]
        if lacking := [call for call in failed if call.status >= 500]:
            return Verdict.NEEDS_CLOUD, f"The emulator does not implement {lacking[-1].name}.", outcome
        if step.panic or any(it.resource and not is_from_validator(it) for it in step.errors):
            return (
                Verdict.NEEDS_CLOUD,
                f"The emulator could not stand in for {(failed or step.calls)[-1].name}: {cause}",
                outcome,
            )
    calls = outcome.observation.refused_calls
    wanted_the_api = any(it.resource in outcome.draft.targets and is_refused_call(it) for it in step.errors)
    if calls and wanted_the_api and not outcome.doubt and profile.needs_api:
        return Verdict.NEEDS_CLOUD, f"The plan needs the real API, and was refused: {calls[-1]}.", outcome
    return Verdict.INCONCLUSIVE, outcome.obstacle, outcome
